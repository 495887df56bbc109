openapi: 3.1.0
info:
  title: The arcade
  version: 1.0.0
  description: >-
    Saves, daily boards and Mallet Ring rooms. Any route may answer with a Refusal, whose `reason` is for programs and
    whose `message` is for people. A game is `monster-block`, `crate-shift` or, for saves, `mallet-ring`.
  license: { name: MIT, identifier: MIT }
security: [{ guest: [] }, { account: [] }]

paths:
  /healthz:
    get:
      summary: Whether the server and its database answer
      security: []
      responses:
        '200':
          description: They do
          content:
            application/json:
              schema: { type: object, required: [ok], properties: { ok: { const: true } } }
        default: { $ref: '#/components/responses/Refusal' }

  /api/me:
    get:
      summary: Who is asking. It renews a guest's cookie
      security: [{}, { guest: [] }, { account: [] }]
      responses:
        '200': { $ref: '#/components/responses/Me' }
        default: { $ref: '#/components/responses/Refusal' }
    put:
      summary: Makes a guest and sets its cookie, or renames one
      security: [{}, { guest: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [name], properties: { name: { $ref: '#/components/schemas/Name' } } }
      responses:
        '200': { $ref: '#/components/responses/Me' }
        default: { $ref: '#/components/responses/Refusal' }

  /api/me/codes:
    post:
      summary: Makes a code that lets another device be this guest, once
      security: [{ guest: [] }]
      responses:
        '200':
          description: The code, and how long it lasts. It replaces any earlier one
          content:
            application/json:
              schema:
                type: object
                required: [code, seconds]
                properties: { code: { type: string }, seconds: { type: integer } }
        default: { $ref: '#/components/responses/Refusal' }

  /api/me/devices:
    post:
      summary: Takes a code, and sets its guest's cookie
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [code], properties: { code: { type: string } } }
      responses:
        '200': { $ref: '#/components/responses/Me' }
        default: { $ref: '#/components/responses/Refusal' }

  /api/saves/{game}:
    parameters: [{ $ref: '#/components/parameters/game' }]
    get:
      summary: The player's save
      responses:
        '200':
          description: With no save, the version is 0 and the state null
          content:
            application/json:
              schema:
                type: object
                required: [version, state]
                properties: { version: { type: integer }, state: { type: [object, 'null'] } }
        default: { $ref: '#/components/responses/Refusal' }
    put:
      summary: Writes over the version that was last seen
      description: If another is stored, the refusal is `stale-save`. Read, merge with `mergeSaves`, and write again.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [version, state]
              properties: { version: { type: integer, minimum: 0 }, state: { type: object } }
      responses:
        '200':
          description: The new version
          content:
            application/json:
              schema: { type: object, required: [version], properties: { version: { type: integer } } }
        default: { $ref: '#/components/responses/Refusal' }

  /api/daily/{game}:
    parameters: [{ $ref: '#/components/parameters/game' }]
    get:
      summary: A day's top ten, and the player's own place
      security: [{}, { guest: [] }, { account: [] }]
      parameters: [{ name: day, in: query, description: 'As YYYYMMDD. Without it, today', schema: { type: integer } }]
      responses:
        '200':
          description: Equal scores share a place
          content:
            application/json:
              schema:
                type: object
                required: [day, players, attemptsLeft, top, you]
                additionalProperties: false
                properties:
                  day: { type: integer }
                  players: { type: integer }
                  attemptsLeft: { type: integer }
                  top: { type: array, maxItems: 10, items: { $ref: '#/components/schemas/Row' } }
                  you: { oneOf: [{ $ref: '#/components/schemas/Row' }, { type: 'null' }] }
        default: { $ref: '#/components/responses/Refusal' }

  /api/daily/{game}/attempts:
    parameters: [{ $ref: '#/components/parameters/game' }]
    post:
      summary: Uses one of today's attempts
      responses:
        '200':
          description: The round to deal, in random mode. `edition` is Crate Shift's `layout`
          content:
            application/json:
              schema:
                type: object
                required: [ticket, day, seed, edition, attemptsLeft]
                properties:
                  ticket: { type: string }
                  day: { type: integer }
                  seed: { type: integer }
                  edition: { type: string }
                  attemptsLeft: { type: integer }
        default: { $ref: '#/components/responses/Refusal' }

  /api/attempts/{ticket}:
    parameters: [{ name: ticket, in: path, required: true, schema: { type: string } }]
    put:
      summary: Hands in an attempt's replay
      description: Sending the same one again is safe, and counts once.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [replay], properties: { replay: { type: string } } }
      responses:
        '200':
          description: What the replay gives, and then the player's best of the day with its place
          content:
            application/json:
              schema:
                type: object
                required: [score, best, place, players]
                properties:
                  score: { type: integer }
                  best: { type: integer }
                  place: { type: integer }
                  players: { type: integer }
        default: { $ref: '#/components/responses/Refusal' }

  /api/runs/{run}:
    parameters: [{ name: run, in: path, required: true, schema: { type: string } }]
    get:
      summary: A row's replay, for `watch()` or `ghost`
      security: []
      responses:
        '200':
          description: The run
          content:
            application/json:
              schema:
                type: object
                required: [score, replay]
                properties: { score: { type: integer }, replay: { type: string } }
        default: { $ref: '#/components/responses/Refusal' }

  /api/leaders:
    get:
      summary: Mallet Ring's top tens, for a season and in total
      security: [{}, { guest: [] }, { account: [] }]
      parameters: [{ name: season, in: query, description: 'Without it, this one', schema: { type: string } }]
      responses:
        '200':
          description: The tables
          content:
            application/json:
              schema:
                type: object
                required: [season, inSeason, total]
                properties:
                  season: { type: string }
                  inSeason: { $ref: '#/components/schemas/Tables' }
                  total: { $ref: '#/components/schemas/Tables' }
        default: { $ref: '#/components/responses/Refusal' }

  /api/rooms:
    post:
      summary: Opens a room, or gives the one that the player has open
      responses:
        '200':
          description: Its id, which is all that anyone needs to join it
          content:
            application/json:
              schema: { type: object, required: [room], properties: { room: { type: string } } }
        default: { $ref: '#/components/responses/Refusal' }

  /api/rooms/{room}:
    parameters: [{ $ref: '#/components/parameters/room' }]
    get:
      summary: How a room stands
      security: [{}, { guest: [] }, { account: [] }]
      responses:
        '200': { $ref: '#/components/responses/Room' }
        default: { $ref: '#/components/responses/Refusal' }

  /api/rooms/{room}/socket:
    parameters: [{ $ref: '#/components/parameters/room' }]
    get:
      summary: Joins a room, by WebSocket
      description: >-
        Binary messages are the element's, both ways. Each text message from the server is a Room, and between matches
        one comes about every two seconds. An account offers the protocols `arcade` and its token. The server closes
        with 4000 `closed`, 4001 `replaced` (by the same player's newer socket), 4002 `full`, 4003 `too-large`, 4004
        `too-many`, 4005 `malformed` or 4006 `silent`.
      responses:
        '101': { description: The socket is open }
        default: { $ref: '#/components/responses/Refusal' }

  /api/rooms/{room}/orders:
    parameters: [{ $ref: '#/components/parameters/room' }]
    post:
      summary: An order from the room's owner
      requestBody: { $ref: '#/components/requestBodies/Order' }
      responses:
        '200': { $ref: '#/components/responses/Room' }
        default: { $ref: '#/components/responses/Refusal' }

  /api/admin/rooms:
    get:
      summary: This instance's rooms
      security: [{ admin: [] }]
      responses:
        '200':
          description: All of them
          content:
            application/json:
              schema:
                type: object
                required: [rooms]
                properties: { rooms: { type: array, items: { $ref: '#/components/schemas/Room' } } }
        default: { $ref: '#/components/responses/Refusal' }

  /api/admin/rooms/{room}/orders:
    parameters: [{ $ref: '#/components/parameters/room' }]
    post:
      summary: An order from an admin
      security: [{ admin: [] }]
      requestBody: { $ref: '#/components/requestBodies/Order' }
      responses:
        '200': { $ref: '#/components/responses/Room' }
        default: { $ref: '#/components/responses/Refusal' }

components:
  securitySchemes:
    guest: { type: apiKey, in: cookie, name: arcade }
    account: { type: http, scheme: bearer, bearerFormat: JWT, description: 'HS256, with `sub`, `name` and `exp`' }
    admin: { type: http, scheme: bearer }

  parameters:
    game: { name: game, in: path, required: true, schema: { type: string } }
    room: { name: room, in: path, required: true, schema: { type: string } }

  requestBodies:
    Order:
      required: true
      content:
        application/json:
          schema:
            oneOf:
              - description: Sets the rules of the matches to come, as the element's `rules`
                type: object
                required: [order, rules]
                properties: { order: { const: rules }, rules: { type: object } }
              - description: Starts a match, after setting any rules
                type: object
                required: [order]
                properties: { order: { const: start }, rules: { type: object } }
              - description: Ends the match, which then counts for nothing
                type: object
                required: [order]
                properties: { order: { const: stop } }
              - description: Fixes the coming turn, as the element's `nextTurn()`
                type: object
                required: [order]
                properties:
                  order: { const: next-turn }
                  hunters: { type: array, items: { type: integer, minimum: 0, maximum: 9 } }
                  effects: { type: array, items: { type: string } }

  responses:
    Me:
      description: The player, if there is one
      content:
        application/json:
          schema:
            type: object
            required: [player]
            properties:
              player:
                type: [object, 'null']
                required: [name, isGuest]
                additionalProperties: false
                properties: { name: { $ref: '#/components/schemas/Name' }, isGuest: { type: boolean } }
    Room:
      description: The room
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Room' }
    Refusal:
      description: Why not
      content:
        application/json:
          schema:
            type: object
            required: [reason, message]
            properties:
              message: { type: string }
              reason:
                enum:
                  - bad-request # 400
                  - no-player # 401
                  - bad-token
                  - bad-origin # 403
                  - no-guests
                  - not-owner
                  - not-found # 404
                  - no-ticket
                  - no-room
                  - bad-code
                  - wrong-method # 405
                  - timed-out # 408
                  - stale-save # 409
                  - no-attempts-left
                  - used-ticket
                  - copy
                  - wrong-stage
                  - nobody-here
                  - too-large # 413
                  - other-instance # 421
                  - malformed # 422
                  - too-long
                  - other-game
                  - unknown-rules
                  - other-setup
                  - not-complete
                  - too-fast
                  - too-slow
                  - too-many # 429
                  - fault # 500
                  - busy # 503

  schemas:
    Name: { type: string, minLength: 1, maxLength: 24, description: Show it as text }
    Row:
      type: object
      required: [place, name, score, run, isYou]
      additionalProperties: false
      properties:
        place: { type: integer }
        name: { $ref: '#/components/schemas/Name' }
        score: { type: integer }
        run: { type: string }
        isYou: { type: boolean }
    Tables:
      type: object
      required: [wins, knockouts, timesPicked, matches, turnsSurvived]
      additionalProperties:
        type: object
        required: [top, yours]
        properties:
          yours: { type: integer }
          top:
            type: array
            maxItems: 10
            items:
              type: object
              required: [place, name, count, isYou]
              additionalProperties: false
              properties:
                place: { type: integer }
                name: { $ref: '#/components/schemas/Name' }
                count: { type: integer }
                isYou: { type: boolean }
    Room:
      type: object
      required: [room, owner, isOwnerHere, isYours, isPlaying, rules, people]
      additionalProperties: false
      properties:
        room: { type: string }
        owner: { $ref: '#/components/schemas/Name' }
        isOwnerHere: { type: boolean }
        isYours: { type: boolean }
        isPlaying: { type: boolean }
        rules: { type: object }
        people:
          description: In the order that they came. A seat is in the match under way, or else in the last
          type: array
          items:
            type: object
            required: [name, seat, isHere, isYou]
            additionalProperties: false
            properties:
              name: { $ref: '#/components/schemas/Name' }
              seat: { type: [integer, 'null'] }
              isHere: { type: boolean }
              isYou: { type: boolean }
