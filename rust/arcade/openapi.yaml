# Made by `npm run arcade-openapi`, from the routes in src.
openapi: 3.1.0
info:
  title: The arcade
  description:
    Saves, daily boards and Mallet Ring rooms. Any route may answer with a Refusal, whose `reason` is for programs and
    whose `message` is for people. After a 408, 429 or 503, or with no answer, any request but a room's order and a
    device's code is safe to send again; an attempt needs its `Idempotency-Key` for that.
  license:
    name: MIT
    identifier: MIT
  version: 2.0.0
servers:
  - url: ..
paths:
  /healthz:
    get:
      summary: Whether the server answers, and its database takes writes
      operationId: health
      responses:
        '200':
          description: They do
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
  /metrics:
    get:
      summary: This instance's figures, for Prometheus
      description: It takes the admin's token alone, and needs no database.
      operationId: metrics
      responses:
        '200':
          description: In its text format, or as OpenMetrics if `Accept` has that
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - admin: []
  /api/me:
    get:
      summary: Who is asking. It sets or renews a guest's cookie
      operationId: me
      responses:
        '200':
          description: The player, if there is one
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - guestToken: []
        - account: []
    put:
      summary: Makes a guest and sets its cookie, or renames a player
      description: |-
        With no name, a new guest gets a made-up one, and a player keeps theirs. No cookie is set for another origin's page
        that sends a token or asks for one.
      operationId: take_name
      parameters:
        - name: Idempotency-Key
          in: header
          description:
            Random text. Asking again with it, and no player, gives the same guest until they sign out, so keep it
            secret
          required: false
          schema:
            type: string
            minLength: 32
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: '#/components/schemas/Named'
                - type: 'null'
      responses:
        '200':
          description: The player
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - guestToken: []
        - account: []
    delete:
      summary: Erases the player from every table and room, and ends their cookies and tokens
      description: |-
        It can't be undone. A guest's token then gets `no-player`, and an account's token that was issued before gets
        `erased`, also if this is sent again. A newer token begins an empty player, who keeps the day's used attempts and any ban.
      operationId: erase_me
      responses:
        '200':
          description: The player is gone
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Done'
        default:
          $ref: '#/components/responses/Refusal'
  /api/me/codes:
    post:
      summary: Makes a code that lets another device be this guest, once
      operationId: make_code
      responses:
        '200':
          description: The code. It replaces any earlier one
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pass'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - guest: []
        - guestToken: []
  /api/me/devices:
    post:
      summary: Takes a code, and sets its guest's cookie
      description: |-
        If this device is a guest already, the two become one, under the name of the one who made the code. They keep each
        day's better run, the sum of their attempts and their counts, and the progress of both saves. Every cookie and
        token of either goes on working.
      operationId: use_code
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Coded'
        required: true
      responses:
        '200':
          description: The guest
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - guestToken: []
  /api/me/sign-out:
    post:
      summary: Ends the guest's token that it comes with, and clears their cookie
      description: |-
        With a token, a cookie is cleared only if it is the same guest's. Their other devices stay signed in, and nothing of
        theirs is deleted. An account's token is its own site's to end. It is safe to repeat, even with the ended token.
      operationId: sign_out
      responses:
        '200':
          description: No player
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - guestToken: []
  /api/me/export:
    get:
      summary: All that is kept of the player, as a file
      operationId: export_me
      responses:
        '200':
          description: The file
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
        default:
          $ref: '#/components/responses/Refusal'
  /api/saves/{game}:
    get:
      summary: The player's save
      operationId: read_save
      parameters:
        - name: game
          in: path
          description: '`monster-block`, `crate-shift` or `mallet-ring`'
          required: true
          schema:
            type: string
          example: monster-block
      responses:
        '200':
          description: The save and its version
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredSave'
        default:
          $ref: '#/components/responses/Refusal'
    put:
      summary: Writes over the version that was last seen
      description: If another is stored, the refusal is `stale-save`. Read, merge with `mergeSaves`, and write again.
      operationId: write_save
      parameters:
        - name: game
          in: path
          description: '`monster-block`, `crate-shift` or `mallet-ring`'
          required: true
          schema:
            type: string
          example: monster-block
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OfferedSave'
        required: true
      responses:
        '200':
          description: The new version
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WrittenSave'
        default:
          $ref: '#/components/responses/Refusal'
  /api/daily/{game}:
    get:
      summary: A day's round, its top ten, and the player's own place
      operationId: board
      parameters:
        - name: game
          in: path
          description: '`monster-block` or `crate-shift`'
          required: true
          schema:
            type: string
          example: monster-block
        - name: day
          in: query
          description: As YYYYMMDD. Without it, today. A number that is no date has an empty board.
          required: false
          schema:
            type: integer
            format: int64
            maximum: 4294967295
            minimum: 0
      responses:
        '200':
          description: Equal scores share a place
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Board'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - guestToken: []
        - account: []
  /api/daily/{game}/attempts:
    post:
      summary: Uses one of a day's attempts
      description: With no body it is one of today's. With one it is for the day named, while that day's board is open.
      operationId: take_attempt
      parameters:
        - name: game
          in: path
          description: '`monster-block` or `crate-shift`'
          required: true
          schema:
            type: string
          example: monster-block
        - name: Idempotency-Key
          in: header
          description:
            "Any text that is new for each attempt. Asking again with it gives the same ticket and uses nothing: always
            if the body names the day, and otherwise until that ticket's board closes"
          required: false
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: '#/components/schemas/Begun'
                - type: 'null'
      responses:
        '200':
          description: The round to deal, in random mode
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        default:
          $ref: '#/components/responses/Refusal'
  /api/attempts/{ticket}:
    put:
      summary: Hands in an attempt's replay
      description: |-
        Sending the same one again is safe, and counts once. After `too-fast` it can be sent again, and is ranked once as
        much time has passed as it holds. Its board closes an hour after its day ends.
      operationId: hand_in
      parameters:
        - name: ticket
          in: path
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandedIn'
        required: true
      responses:
        '200':
          description: The score, and the player's place
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
        default:
          $ref: '#/components/responses/Refusal'
  /api/runs/{run}:
    get:
      summary: A row's replay, for `watch()` or `ghost`
      description: On a contest's day it is `sealed` for all but its own player, until that day's board has closed.
      operationId: run
      parameters:
        - name: run
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The run
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Run'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - guestToken: []
        - account: []
  /api/leagues:
    get:
      summary: The player's own leagues
      operationId: list_leagues
      responses:
        '200':
          description: In the order that they were joined
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leagues'
        default:
          $ref: '#/components/responses/Refusal'
    post:
      summary: Makes a league, and joins it
      operationId: make_league
      parameters:
        - name: Idempotency-Key
          in: header
          description:
            Any text that is new for each league. Asking again with it gives the same league, for as long as the player
            is in it
          required: false
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLeague'
        required: true
      responses:
        '200':
          description: The league
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        default:
          $ref: '#/components/responses/Refusal'
  /api/leagues/{id}:
    get:
      summary: A league, for anyone who has its link
      operationId: read_league
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The league
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - guestToken: []
        - account: []
  /api/leagues/{id}/me:
    put:
      summary: Joins a league
      operationId: join_league
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The league, also for a player who was in it already
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        default:
          $ref: '#/components/responses/Refusal'
    delete:
      summary: Leaves a league
      description:
        A league goes with its last member. Leaving one that has gone gives it with no members and an empty name.
      operationId: leave_league
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The league, also for a player who wasn't in it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
        default:
          $ref: '#/components/responses/Refusal'
  /api/leagues/{id}/daily/{game}:
    get:
      summary: A league's board for a day, and its table for that day's week
      operationId: league_standings
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: game
          in: path
          description: '`monster-block` or `crate-shift`'
          required: true
          schema:
            type: string
          example: monster-block
        - name: day
          in: query
          description: As YYYYMMDD. Without it, today
          required: false
          schema:
            type: integer
            format: int64
            maximum: 4294967295
            minimum: 0
      responses:
        '200':
          description: Equal scores share a place
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - guestToken: []
        - account: []
  /api/contests/{id}:
    get:
      summary: A contest, its top ten, and the player's own place and entry
      operationId: read_contest
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Equal scores share a place
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestStandings'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - guestToken: []
        - account: []
  /api/contests/{id}/entry:
    put:
      summary: Enters a contest, or changes the entry's address
      description:
        The player's rounds of all its days count, those before this included. An entry keeps its lot when it is
        changed.
      operationId: enter_contest
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Entering'
        required: true
      responses:
        '200':
          description: The contest, with the entry
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestStandings'
        default:
          $ref: '#/components/responses/Refusal'
    delete:
      summary: Withdraws from a contest, at any time
      description:
        The address and the consent are deleted. After the draw the lot stays in its list, and stands for nobody.
      operationId: withdraw
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The contest, also for a player who hadn't entered
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestStandings'
        default:
          $ref: '#/components/responses/Refusal'
  /api/contests/{id}/draw:
    get:
      summary: A contest's draw, for anyone to check
      operationId: read_draw
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: It is streamed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Proof'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
  /api/leaders:
    get:
      summary: Mallet Ring's top tens, for a season and in total
      operationId: leaders
      parameters:
        - name: season
          in: query
          description: Without it, this one.
          required: false
          schema:
            type: string
            maxLength: 40
            minLength: 1
            pattern: ^[^\x00-\x1f\x7f-\x9f]+$
      responses:
        '200':
          description: The tables
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaders'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - account: []
  /api/rooms:
    post:
      summary: Opens a room, or gives the one that the player owns
      operationId: open_room
      responses:
        '200':
          description: The room
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenedRoom'
        default:
          $ref: '#/components/responses/Refusal'
  /api/quick-match:
    post:
      summary: Keeps the player a seat in a match that starts within 15 seconds
      description: |-
        It is with whoever else waits on this instance, and bots. Join the room at once, unless it is the one that the
        player is in: asking again after a match is how to play again. It is safe to repeat.
      operationId: quick_match
      responses:
        '200':
          description: The room
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenedRoom'
        default:
          $ref: '#/components/responses/Refusal'
  /api/rooms/{room}:
    get:
      summary: How a room stands
      operationId: room
      parameters:
        - name: room
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The room
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
        - guest: []
        - account: []
  /api/rooms/{room}/socket:
    get:
      summary: Joins a room, by WebSocket
      description: |-
        Binary messages are the element's, both ways. Each text message from the server is a Room, and between matches one
        comes about every two seconds. An account offers the protocols `arcade` and its token. The server closes with 4000
        `closed`, 4001 `replaced` (by the same player's newer socket), 4002 `full`, 4003 `too-large`, 4004 `too-many`, 4005
        `malformed`, 4006 `silent`, 4007 `banned` or 4008 `erased`. A page that closes with the reason `left` says that its
        player isn't coming back.
      operationId: join_room
      parameters:
        - name: room
          in: path
          required: true
          schema:
            type: string
      responses:
        '101':
          description: The socket is open
        default:
          $ref: '#/components/responses/Refusal'
  /api/rooms/{room}/orders:
    post:
      summary: An order from the room's owner
      operationId: owners_order
      parameters:
        - name: room
          in: path
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Order'
        required: true
      responses:
        '200':
          description: The room
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        default:
          $ref: '#/components/responses/Refusal'
  /api/admin/invitation:
    post:
      summary: Looks at an invitation, without using it
      operationId: look_at_invitation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationSecret'
        required: true
      responses:
        '200':
          description: It still works
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invited'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
  /api/admin/join:
    post:
      summary: Uses an invitation, and signs in
      description: A refusal leaves the invitation unused. A member whom it renews is signed out everywhere else.
      operationId: join_staff
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Joining'
        required: true
      responses:
        '200':
          description: Sets the session's cookie
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
  /api/admin/sign-in:
    post:
      summary: Signs in, for thirty days
      operationId: staff_sign_in
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SigningIn'
        required: true
      responses:
        '200':
          description: Sets the session's cookie
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
  /api/admin/sign-out:
    post:
      summary: Ends the session that it comes with, if any
      operationId: staff_sign_out
      responses:
        '200':
          description: Clears the cookie
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Done'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - {}
  /api/admin/session:
    get:
      summary: Who is signed in, and how the arcade is set up
      operationId: staff_session
      responses:
        '200':
          description: The session
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/password:
    put:
      summary: Changes the member's own password, and signs them out everywhere else
      operationId: change_password
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPassword'
        required: true
      responses:
        '200':
          description: It is changed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Done'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/staff:
    get:
      summary: The staff, and the links that would still let someone in
      operationId: staff
      responses:
        '200':
          description: The oldest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/staff/{id}:
    delete:
      summary: Removes a member, with their sessions and their unused invitations
      description: Nobody can remove themselves, or the last member.
      operationId: remove_staff
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: They are no member
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Done'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/invitations:
    post:
      summary: Makes a link that works once, within seven days
      operationId: invite
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - $ref: '#/components/schemas/InvitationWish'
                - type: 'null'
      responses:
        '200':
          description: Its secret
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewInvitation'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/invitations/{id}:
    delete:
      summary: Withdraws a link that hasn't been used
      operationId: revoke_invitation
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: It is gone
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Done'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/log:
    get:
      summary: Who did what
      operationId: log
      parameters:
        - name: after
          in: query
          description: The `next` of the page before.
          required: false
          schema:
            type: string
        - name: player
          in: query
          description: A player's id, for only what was done to them.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Fifty lines, the newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Log'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/today:
    get:
      summary: Players and rounds by day, open rooms, and anything wrong
      description: It answers as long as the database can be read.
      operationId: today
      parameters:
        - name: days
          in: query
          description: How many, ending with today.
          required: false
          schema:
            type: integer
            default: 30
            maximum: 3660
            minimum: 1
      responses:
        '200':
          description: All that
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Today'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/boards/{game}:
    get:
      summary: A day's board, from the first place down
      operationId: admin_board
      parameters:
        - name: game
          in: path
          description: '`monster-block` or `crate-shift`'
          required: true
          schema:
            type: string
          example: monster-block
        - name: day
          in: query
          description: As YYYYMMDD. Without it, today. A number that is no date has an empty board.
          required: false
          schema:
            type: integer
            format: int64
            maximum: 4294967295
            minimum: 0
        - name: after
          in: query
          description: The `next` of the answer before.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Equal scores share a place
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminBoard'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/boards/{game}/hidden:
    get:
      summary: The runs that are hidden from a day's board
      operationId: hidden_runs
      parameters:
        - name: game
          in: path
          description: '`monster-block` or `crate-shift`'
          required: true
          schema:
            type: string
          example: monster-block
        - name: day
          in: query
          description: As YYYYMMDD. Without it, today. A number that is no date has an empty board.
          required: false
          schema:
            type: integer
            format: int64
            maximum: 4294967295
            minimum: 0
        - name: after
          in: query
          description: The `next` of the answer before.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: The last to be hidden comes first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HiddenRuns'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/players:
    get:
      summary: Finds players
      operationId: find_players
      parameters:
        - name: q
          in: query
          description: |-
            The start of any word of a name, whatever its case or accents; or an id, an account's `sub`, or an entrant's
            whole address. Without it, everyone is listed by name.
          required: false
          schema:
            type: string
        - name: banned
          in: query
          description: Lists only the banned. Without `q`, the last to be banned comes first.
          required: false
          schema:
            type: boolean
        - name: after
          in: query
          description: The `next` of the answer before.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Those who match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundPlayers'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/players/{id}:
    get:
      summary: A player, and all their runs
      operationId: admin_player
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: after
          in: query
          description: The `next` of the answer before.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: The newest run comes first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dossier'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
    delete:
      summary: Erases a player, which can't be undone
      operationId: erase_player
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: No player has this id now, whether or not one had
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Done'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/players/{id}/export:
    get:
      summary: All that is kept of a player, as the file that they would get themselves
      operationId: export_player
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The file
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/players/{id}/ban:
    put:
      summary: 'Bans a player: takes them off every board, and puts them out of every room'
      operationId: ban_player
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The player
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPlayer'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
    delete:
      summary: Lifts a ban, which puts the player's runs back
      operationId: unban_player
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The player
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPlayer'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/runs/{run}:
    get:
      summary: Any run with its replay, even one that is hidden, sealed or a banned player's
      operationId: admin_run
      parameters:
        - name: run
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The run
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RunToWatch'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/runs/{run}/hidden:
    put:
      summary: Hides a run, so that its player's next best takes its place
      operationId: hide_run
      parameters:
        - name: run
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The run
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminRun'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
    delete:
      summary: Shows a hidden run again
      operationId: show_run
      parameters:
        - name: run
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The run
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminRun'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/numbers.csv:
    get:
      summary: Each day's numbers as CSV, from the first on which anyone played, for up to ten years
      operationId: numbers_csv
      parameters:
        - name: language
          in: query
          description: |-
            That of the headings: `en`, `zh`, `tr`, `de`, `es`, `it` or `ar`, and otherwise English. The first two have
            commas between their cells and the rest semicolons, as Excel expects in each.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: The oldest first
          content:
            text/csv:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/flags:
    get:
      summary: The flagged runs that are neither dismissed, hidden nor a banned player's
      description: A flag is a reason to look, and no proof. A run gets its flags a moment after it is handed in.
      operationId: flagged_runs
      parameters:
        - name: game
          in: query
          description: '`monster-block` or `crate-shift`. Without it, both.'
          required: false
          schema:
            type: string
          example: monster-block
        - name: day
          in: query
          description: As YYYYMMDD. Without it, every day.
          required: false
          schema:
            type: integer
            format: int64
            maximum: 4294967295
            minimum: 0
        - name: after
          in: query
          description: The `next` of the answer before.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: The newest day first, and in it the highest score
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FlaggedRuns'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/runs/{run}/dismissed:
    put:
      summary:
        Takes a run that looks fine off that list. It keeps its flags, and comes back if it gets one of another kind
      operationId: dismiss_run
      parameters:
        - name: run
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The run
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminRun'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
    delete:
      summary: Puts a dismissed run back on that list
      operationId: undismiss_run
      parameters:
        - name: run
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The run
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminRun'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/players/{id}/name:
    put:
      summary: Renames a player, and locks or unlocks their name
      description: |-
        No rule refuses a name that staff give. But one that the player had before is their own again, so undoing a
        renaming never puts a rude name on a board.
      operationId: rename_player
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Renaming'
        required: true
      responses:
        '200':
          description: The player
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPlayer'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/names:
    get:
      summary: The rules for names
      operationId: name_rules
      responses:
        '200':
          description: The rules
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameRules'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
    put:
      summary: Changes the rules for names
      description: No stored name changes. One that the rules refuse is shown as a made-up one, for as long as they do.
      operationId: set_name_rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NameRules'
        required: true
      responses:
        '200':
          description: The rules, with their lists tidied
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameRules'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/names/try:
    post:
      summary: Whether the saved rules would show a name
      operationId: try_name
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NameToTry'
        required: true
      responses:
        '200':
          description: Nothing is stored
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameVerdict'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/contests:
    get:
      summary: Every contest, the deleted ones too
      operationId: list_contests
      responses:
        '200':
          description: The one that begins last comes first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contests'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
    post:
      summary: Makes a contest
      description: Its draw's seed is fixed now. Its first day may have passed, but not its last.
      operationId: make_contest
      parameters:
        - name: Idempotency-Key
          in: header
          description: Any text that is new for each contest. Asking again with it gives the same contest
          required: false
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContestPlan'
        required: true
      responses:
        '200':
          description: The contest
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/contests/{id}:
    get:
      summary: A contest, its entrants with their addresses, and its draw
      operationId: contest_overview
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: after
          in: query
          description: The `next` of the answer before.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: Those with a score come first, in order
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestOverview'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
    put:
      summary: Changes a contest, until its draw
      description:
        If other rounds count afterwards, its totals are counted afresh, and `isCounting` is true until that is done.
      operationId: edit_contest
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContestPlan'
        required: true
      responses:
        '200':
          description: The contest
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/contests/{id}/closed:
    put:
      summary: Closes a contest now
      description: No round that is handed in later counts. Its days keep their allowance and their seal until the draw.
      operationId: close_contest
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The contest
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
    delete:
      summary: Opens a contest again, until its draw
      description: The rounds that were handed in meanwhile count too.
      operationId: reopen_contest
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The contest
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/contests/{id}/deleted:
    put:
      summary: Hides a contest from all but staff, and frees its days
      operationId: delete_contest
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The contest
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
    delete:
      summary: Brings a deleted contest back, unless another has taken its days
      operationId: restore_contest
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The contest
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/contests/{id}/draw:
    post:
      summary: Makes a contest's draw
      description: |-
        It can't be undone, and asking again gives the same. The answer waits for any recount, and for every entry to be
        read. A draw that has begun is finished even if the caller hangs up or the server is restarted.
      operationId: make_draw
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: The draw
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draw'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/contests/{id}/standings.csv:
    get:
      summary: Every entrant with their address, as CSV
      description:
        It is a line in the log. A long file is read as it is sent, so take the last one once the contest is final.
      operationId: standings_csv
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          description: |-
            That of the headings: `en`, `zh`, `tr`, `de`, `es`, `it` or `ar`, and otherwise English. The first two have
            commas between their cells and the rest semicolons, as Excel expects in each.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: The file
          content:
            text/csv:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/contests/{id}/winners.csv:
    get:
      summary: The draw's winners and reserves, and then the top scores, as CSV
      description:
        It is a line in the log. The top scores go down to the tenth place, or to as many places as the draw picks.
      operationId: winners_csv
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          description: |-
            That of the headings: `en`, `zh`, `tr`, `de`, `es`, `it` or `ar`, and otherwise English. The first two have
            commas between their cells and the rest semicolons, as Excel expects in each.
          required: false
          schema:
            type: string
      responses:
        '200':
          description: The file
          content:
            text/csv:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/rooms:
    get:
      summary: This instance's rooms
      operationId: rooms
      responses:
        '200':
          description: All of them
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomList'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
  /api/admin/rooms/{room}/orders:
    post:
      summary: An order from an admin
      operationId: admins_order
      parameters:
        - name: room
          in: path
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Order'
        required: true
      responses:
        '200':
          description: The room
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        default:
          $ref: '#/components/responses/Refusal'
      security:
        - staff: []
        - admin: []
components:
  schemas:
    AdminBoard:
      type: object
      required:
        - day
        - players
        - rows
        - next
      properties:
        day:
          type: integer
          format: int64
        players:
          type: integer
          format: int64
        rows:
          type: array
          items:
            $ref: '#/components/schemas/PlacedRun'
        next:
          type:
            - string
            - 'null'
    AdminPlayer:
      type: object
      required:
        - id
        - name
        - shownAs
        - kind
        - isBanned
        - isNameLocked
      properties:
        id:
          type: string
        name:
          type: string
          description: Their real one. Show it as text.
        shownAs:
          type: string
          description: 'What everyone else sees: that name, or a made-up one while the rules for names refuse it.'
        kind:
          type: string
          enum:
            - guest
            - account
        isBanned:
          type: boolean
        isNameLocked:
          type: boolean
      additionalProperties: false
    AdminRun:
      type: object
      required:
        - id
        - game
        - day
        - score
        - at
        - playMs
        - tookMs
        - isHidden
        - isBest
        - player
        - flags
        - isDismissed
      properties:
        id:
          type: string
        game:
          type: string
        day:
          type: integer
          format: int64
        score:
          type: integer
          format: int64
          description: Its replay reaches this score. That doesn't show that a person played it.
        at:
          type: string
          format: date-time
          description: When it was handed in.
        playMs:
          type:
            - integer
            - 'null'
          format: int64
          description: How long the round lasted on its own clock. The oldest runs don't say.
        tookMs:
          type:
            - integer
            - 'null'
          format: int64
          description: How long it really took, from the ticket to the hand-in.
        isHidden:
          type: boolean
        isBest:
          type: boolean
          description: It is its player's row on the day's board.
        player:
          $ref: '#/components/schemas/AdminPlayer'
        flags:
          type: array
          items:
            $ref: '#/components/schemas/Flag'
        isDismissed:
          type: boolean
          description: Staff have looked at its flags, and found it fine.
    Authority:
      type: string
      description: Who gave an order
      enum:
        - owner
        - admin
    Begun:
      type: object
      description: 'A round that has had its first input: perhaps offline, and perhaps before midnight.'
      required:
        - day
        - seed
        - agoMs
      properties:
        day:
          type: integer
          format: int64
          maximum: 4294967295
          minimum: 0
        seed:
          type: integer
          format: int64
          description: What that day's board gave.
          maximum: 4294967295
          minimum: 0
        agoMs:
          type: number
          format: double
          description: How long ago that input came. The ticket is dated back by this, but not to before its day.
    Board:
      type: object
      required:
        - day
        - seed
        - edition
        - endsAt
        - isFinal
        - isSealed
        - now
        - zone
        - today
        - firstDay
        - attempts
        - attemptsLeft
        - used
        - players
        - top
        - you
        - around
        - yesterday
      properties:
        day:
          type: integer
          format: int64
        seed:
          type:
            - integer
            - 'null'
          format: int64
          description: Null for a later day, for an earlier one that nobody opened, and while today's can't be stored.
        edition:
          type: string
          description: In Crate Shift, the `layout`.
        endsAt:
          type:
            - string
            - 'null'
          format: date-time
          description: The midnight after the day. Null for a number that is no date.
        isFinal:
          type: boolean
          description: The board has closed, as it does an hour after its day.
        isSealed:
          type: boolean
          description: It is a contest's day, and until its board closes a run can be fetched only by its own player.
        now:
          type: string
          format: date-time
          description: The arcade's own clock.
        zone:
          type: string
          description: The IANA time zone whose midnight starts a day.
        today:
          type: integer
          format: int64
        firstDay:
          type:
            - integer
            - 'null'
          format: int64
          description: The earliest day that has a seed.
        attempts:
          type: integer
          format: int64
          description: How many a player has on this day, less any that the reader had used before they were erased.
        attemptsLeft:
          type: integer
          format: int64
        used:
          type: array
          items:
            type: string
          description: The reader's tickets of this day.
        players:
          type: integer
          format: int64
        top:
          type: array
          items:
            $ref: '#/components/schemas/Row'
          maxItems: 10
        you:
          oneOf:
            - $ref: '#/components/schemas/Row'
            - type: 'null'
        around:
          type: array
          items:
            $ref: '#/components/schemas/Row'
          description: The reader's row, with up to two above it and two below. Empty if they have none.
          maxItems: 5
        yesterday:
          oneOf:
            - $ref: '#/components/schemas/Yesterday'
              description: The day before this one, unless its board is empty.
            - type: 'null'
      additionalProperties: false
    Coded:
      type: object
      required:
        - code
      properties:
        code:
          type: string
        token:
          type: boolean
          description: Asks for the guest's token.
    Contest:
      allOf:
        - $ref: '#/components/schemas/ContestPlan'
        - type: object
          required:
            - id
            - stage
            - isFinal
            - isCounting
            - isDeleted
            - closedAt
            - seedHash
            - entrants
            - zone
          properties:
            id:
              type: string
            stage:
              $ref: '#/components/schemas/ContestStage'
            isFinal:
              type: boolean
              description: No more rounds can count.
            isCounting:
              type: boolean
              description: Its totals are being counted afresh after a change, or its draw is under way.
            isDeleted:
              type: boolean
              description: Only staff are ever shown one that is.
            closedAt:
              type:
                - string
                - 'null'
              format: date-time
              description: When staff closed it, if they did.
            seedHash:
              type: string
              description: The SHA-256 of the text of the draw's seed, in hex.
            entrants:
              type: integer
              format: int64
              description: With a score or without. A banned player isn't one.
            zone:
              type: string
              description: The IANA time zone of its days.
    ContestOverview:
      type: object
      required:
        - contest
        - isDeleted
        - attemptsToday
        - rows
        - next
        - draw
      properties:
        contest:
          $ref: '#/components/schemas/Contest'
        isDeleted:
          type: boolean
        attemptsToday:
          type: integer
          format: int64
          description:
            Its game's allowance today. On one of its days that is more than its `attempts` if a page had been promised
            more.
        rows:
          type: array
          items:
            $ref: '#/components/schemas/EntrantRow'
        next:
          type:
            - string
            - 'null'
        draw:
          oneOf:
            - $ref: '#/components/schemas/Draw'
            - type: 'null'
    ContestPlan:
      type: object
      required:
        - name
        - game
        - firstDay
        - lastDay
        - attempts
        - scoring
        - isAccountsOnly
        - terms
        - winners
      properties:
        name:
          type: string
          description: Show it as text.
          maxLength: 80
          minLength: 1
        game:
          type: string
          description: '`monster-block` or `crate-shift`.'
        firstDay:
          type: integer
          format: int64
        lastDay:
          type: integer
          format: int64
          description: A contest has at most 366 days.
        attempts:
          type: integer
          format: int64
          description: Everyone's allowance on each of its days. A day that a page has read already keeps a higher one.
          maximum: 100
          minimum: 1
        scoring:
          $ref: '#/components/schemas/Scoring'
        isAccountsOnly:
          type: boolean
        terms:
          type: string
          description: Show it as text, with its line breaks.
          maxLength: 10000
          minLength: 1
        winners:
          type: integer
          format: int64
          description: How many the draw picks.
          maximum: 100
          minimum: 1
    ContestRow:
      type: object
      required:
        - place
        - name
        - score
        - isYou
      properties:
        place:
          type: integer
          format: int64
        name:
          type: string
          description: Show it as text.
        mark:
          type: string
          description: Tells this entrant from another in the same answer whose name looks alike.
        score:
          type: integer
          format: int64
        isYou:
          type: boolean
      additionalProperties: false
    ContestStage:
      type: string
      enum:
        - before
        - open
        - ended
        - drawn
    ContestStandings:
      type: object
      required:
        - contest
        - now
        - top
        - around
        - you
        - entry
        - draw
      properties:
        contest:
          $ref: '#/components/schemas/Contest'
        now:
          type: string
          format: date-time
          description: The arcade's own clock.
        top:
          type: array
          items:
            $ref: '#/components/schemas/ContestRow'
          maxItems: 10
        around:
          type: array
          items:
            $ref: '#/components/schemas/ContestRow'
          description: The reader's row, with up to two above it and two below. Empty if they have none.
          maxItems: 5
        you:
          oneOf:
            - $ref: '#/components/schemas/ContestRow'
            - type: 'null'
        entry:
          oneOf:
            - $ref: '#/components/schemas/Entry'
              description: The reader's.
            - type: 'null'
        draw:
          oneOf:
            - $ref: '#/components/schemas/Drawn'
            - type: 'null'
      additionalProperties: false
    Contests:
      type: object
      required:
        - contests
      properties:
        contests:
          type: array
          items:
            $ref: '#/components/schemas/Contest'
    DayNumbers:
      type: object
      required:
        - day
        - players
        - rounds
        - returned
      properties:
        day:
          type: integer
          format: int64
        players:
          type: integer
          format: int64
          description: How many had a ranked round, or a match that counts.
        rounds:
          type: integer
          format: int64
          description: Ranked rounds, those that were later hidden or erased included.
        returned:
          type: integer
          format: int64
          description: How many of the players had played on an earlier day.
    Done:
      type: object
    Dossier:
      type: object
      required:
        - player
        - runs
        - next
      properties:
        player:
          $ref: '#/components/schemas/AdminPlayer'
        runs:
          type: array
          items:
            $ref: '#/components/schemas/AdminRun'
        next:
          type:
            - string
            - 'null'
    Draw:
      type: object
      required:
        - at
        - seed
        - lots
        - winners
        - reserves
      properties:
        at:
          type: string
          format: date-time
        seed:
          type: string
        lots:
          type: integer
          format: int64
          description: How many there were.
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Winner'
        reserves:
          type: array
          items:
            $ref: '#/components/schemas/Winner'
          description: 'The next lots, in order: as many as the winners, and at least ten.'
    Drawn:
      type: object
      required:
        - at
        - winners
      properties:
        at:
          type: string
          format: date-time
        winners:
          type: array
          items:
            $ref: '#/components/schemas/DrawnLot'
      additionalProperties: false
    DrawnLot:
      type: object
      required:
        - lot
        - name
        - isYou
      properties:
        lot:
          type: string
        name:
          type:
            - string
            - 'null'
          description: Null for one who has since been banned or erased, or has withdrawn. Show it as text.
        isYou:
          type: boolean
      additionalProperties: false
    Entering:
      type: object
      required:
        - address
        - terms
      properties:
        address:
          type: string
          description: An email address, which only staff see.
        terms:
          type: string
          description: The wording that the player was shown, and consents to.
    Entrant:
      type: object
      required:
        - id
        - name
      properties:
        id:
          type: string
        name:
          type: string
          description: Show it as text.
    EntrantRow:
      type: object
      required:
        - place
        - player
        - score
        - address
        - hasMedal
        - isFlagged
        - consentedAt
        - hasPresentTerms
      properties:
        place:
          type:
            - integer
            - 'null'
          format: int64
          description: Null for one who has no score.
        player:
          $ref: '#/components/schemas/Entrant'
        score:
          type: integer
          format: int64
        address:
          type: string
        hasMedal:
          type: boolean
        isFlagged:
          type: boolean
          description: A run of theirs that counts is worth a look, and hasn't been dismissed.
        consentedAt:
          type: string
          format: date-time
        hasPresentTerms:
          type: boolean
          description: The terms that they consented to are the present ones. Their export has the wording.
    Entry:
      type: object
      required:
        - address
        - lot
        - enteredAt
        - hasMedal
      properties:
        address:
          type: string
        lot:
          type: string
          description: After the draw, the one that stood for the address.
        enteredAt:
          type: string
          format: date-time
        hasMedal:
          type: boolean
          description: A run that counts has won bronze or better, as the draw asks.
      additionalProperties: false
    Export:
      type: object
      required:
        - exportedAt
        - data
      properties:
        exportedAt:
          type: string
          format: date-time
        data:
          type: object
          description:
            The player's rows of each table, as docs/privacy.md describes them. Later releases may add tables and
            fields.
          additionalProperties:
            type: array
            items:
              type: object
          propertyNames:
            type: string
    Flag:
      type: object
      required:
        - reason
        - sign
        - amount
        - other
      properties:
        reason:
          type: string
          description: |-
            `slow`: it took far longer than it holds. `repeat`: it has the moves of an earlier run. `program`: its input looks
            like a program's. `crowd`: its player is one of many guests who were made at one address within a day.
          pattern: ^(slow|repeat|program|crowd)$
        sign:
          type:
            - string
            - 'null'
          description: |-
            With `program`. `beat`: its moves keep to a clock, as a person's don't. `speed`: it presses 30 times a second or
            more. `written`: it has commands that the game makes of no key, stick or pointer.
          pattern: ^(beat|speed|written)$
        amount:
          type:
            - integer
            - 'null'
          format: int64
          description: With `slow`, the real seconds that it took. With `crowd`, how many of those guests have a run.
        other:
          type:
            - string
            - 'null'
          description: With `repeat`, the earlier run, unless that has been erased.
    FlaggedRuns:
      type: object
      required:
        - runs
        - next
      properties:
        runs:
          type: array
          items:
            $ref: '#/components/schemas/AdminRun'
        next:
          type:
            - string
            - 'null'
    FoundPlayers:
      type: object
      required:
        - players
        - next
        - isIndexing
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/AdminPlayer'
        next:
          type:
            - string
            - 'null'
        isIndexing:
          type: boolean
          description: Some names can't be found yet, as just after an upgrade or while the database takes no writes.
    HandedIn:
      type: object
      required:
        - replay
      properties:
        replay:
          type: string
          description: White space in it is ignored.
          minLength: 1
    Health:
      type: object
      required:
        - ok
        - version
      properties:
        ok:
          type: boolean
          description: Always true. Anything else is a refusal.
        version:
          type: string
          description: The arcade's, which is also that of the scripts that came with it.
    HiddenRuns:
      type: object
      required:
        - runs
        - next
      properties:
        runs:
          type: array
          items:
            $ref: '#/components/schemas/AdminRun'
        next:
          type:
            - string
            - 'null'
    Invitation:
      type: object
      required:
        - id
        - madeAt
        - expiresAt
        - by
        - for
      properties:
        id:
          type: string
        madeAt:
          type: string
          format: date-time
        expiresAt:
          type: string
          format: date-time
        by:
          type:
            - string
            - 'null'
          description: A member's name, or null for a command or a program.
        for:
          type:
            - string
            - 'null'
          description: The name of the member to whom it gives a new password.
    InvitationSecret:
      type: object
      required:
        - secret
      properties:
        secret:
          type: string
    InvitationWish:
      type: object
      properties:
        for:
          type:
            - string
            - 'null'
          description: The id of a member who has forgotten their password.
    Invited:
      type: object
      required:
        - name
      properties:
        name:
          type:
            - string
            - 'null'
          description: That of the member to whom it gives a new password. Null if it is for someone new.
    Joining:
      type: object
      required:
        - secret
        - password
      properties:
        secret:
          type: string
        name:
          type: string
          description: A member whom the link renews keeps their own.
        password:
          type: string
          minLength: 10
    LastMatch:
      type: object
      description: The last match to have ended
      required:
        - number
        - stoppedBy
        - counts
        - isPending
        - winner
        - people
      properties:
        number:
          type: integer
          format: int32
          description: From 1 in each room.
          minimum: 0
        stoppedBy:
          oneOf:
            - $ref: '#/components/schemas/Authority'
            - type: 'null'
        counts:
          type: boolean
          description: Whether it counts toward the top tens.
        isPending:
          type: boolean
          description: It counts, but the top tens don't have it yet.
        winner:
          type:
            - integer
            - 'null'
          description: The seat of the last toy standing. It is a bot's unless one of `people` sat there.
          minimum: 0
        people:
          type: array
          items:
            $ref: '#/components/schemas/Played'
          description: Those who had a seat, by seat.
      additionalProperties: false
    Leader:
      type: object
      required:
        - place
        - name
        - count
        - isYou
      properties:
        place:
          type: integer
          minimum: 0
        name:
          type: string
          description: Show it as text.
        mark:
          type: string
          description: Tells them from another whose name looks the same.
        count:
          type: integer
          format: int64
        isYou:
          type: boolean
      additionalProperties: false
    Leaders:
      type: object
      required:
        - season
        - inSeason
        - total
      properties:
        season:
          type: string
        inSeason:
          $ref: '#/components/schemas/Tables'
        total:
          $ref: '#/components/schemas/Tables'
    League:
      type: object
      required:
        - id
        - name
        - members
        - isMember
      properties:
        id:
          type: string
          description: The secret in its link.
        name:
          type: string
          description: Show it as text.
        members:
          type: integer
          format: int64
        isMember:
          type: boolean
      additionalProperties: false
    Leagues:
      type: object
      required:
        - leagues
      properties:
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/League'
    Log:
      type: object
      required:
        - deeds
        - next
      properties:
        deeds:
          type: array
          items:
            $ref: '#/components/schemas/LoggedDeed'
        next:
          type:
            - string
            - 'null'
    LoggedDeed:
      type: object
      required:
        - id
        - at
        - by
        - kind
        - player
        - subject
        - was
        - became
      properties:
        id:
          type: string
        at:
          type: string
          format: date-time
        by:
          type:
            - string
            - 'null'
          description: A member's name, or null for a command or a program.
        kind:
          type: string
          description: Such as `hide`. docs/admin-api.md lists them, with what the three last fields hold.
        player:
          oneOf:
            - $ref: '#/components/schemas/LoggedPlayer'
              description: Null once they have been erased.
            - type: 'null'
        subject:
          type:
            - string
            - 'null'
        was:
          type:
            - string
            - 'null'
        became:
          type:
            - string
            - 'null'
    LoggedPlayer:
      type: object
      required:
        - id
        - name
      properties:
        id:
          type: string
        name:
          type: string
          description: As it is now.
    Me:
      type: object
      required:
        - player
      properties:
        player:
          oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        token:
          type: string
          description:
            A guest's bearer token, if one was asked for. It works wherever the cookie does, until they sign out.
    NameRules:
      type: object
      required:
        - isFiltered
        - words
        - allowed
        - isMadeUpOnly
      properties:
        isFiltered:
          type: boolean
          description: Whether the built-in filter is on. The owner's own words hold either way.
        words:
          type: array
          items:
            type: string
          description: The owner's own words to refuse. An entry with commas or lines in it is taken as several.
          maxItems: 1000
        allowed:
          type: array
          items:
            type: string
          description: Names to let through, alone or as part of a longer one.
          maxItems: 1000
        isMadeUpOnly:
          type: boolean
          description: Nobody chooses a name, and everyone is shown under a made-up one, unless staff gave them theirs.
    NameToTry:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          minLength: 1
    NameVerdict:
      type: object
      required:
        - isAllowed
      properties:
        isAllowed:
          type: boolean
    Named:
      type: object
      properties:
        name:
          type:
            - string
            - 'null'
          description: From 1 to 24 letters as a reader counts them, with no control or invisible character.
          minLength: 1
          pattern: ^[^\x00-\x1f\x7f]+$
        token:
          type: boolean
          description: Asks for a guest's token.
        language:
          type:
            - string
            - 'null'
          description: 'That of a made-up name: `en`, `zh`, `tr`, `de`, `es`, `it` or `ar`. Any other gives English.'
    NewInvitation:
      type: object
      required:
        - id
        - secret
        - expiresAt
      properties:
        id:
          type: string
        secret:
          type: string
          description: The link is `<base>/admin/#invite=<secret>`. It is given only this once.
        expiresAt:
          type: string
          format: date-time
    NewLeague:
      type: object
      required:
        - name
      properties:
        name:
          type: string
          description: It keeps the rules of a player's name.
          minLength: 1
    NewPassword:
      type: object
      required:
        - old
        - password
      properties:
        old:
          type: string
        password:
          type: string
          minLength: 10
    OfferedSave:
      type: object
      required:
        - version
        - state
      properties:
        version:
          type: integer
          format: int32
          description: The one that its writer last saw.
          minimum: 0
        state:
          $ref: '#/components/schemas/State'
    OpenRooms:
      type: object
      description: This instance's
      required:
        - open
        - people
        - most
      properties:
        open:
          type: integer
          minimum: 0
        people:
          type: integer
          minimum: 0
        most:
          type: integer
          description: '`ARCADE_ROOMS`'
          minimum: 0
    OpenedRoom:
      type: object
      required:
        - room
      properties:
        room:
          type: string
          description: Its id, which is all that anyone needs to join it.
    Order:
      oneOf:
        - type: object
          description: Starts a match, after setting any rules.
          required:
            - order
          properties:
            rules:
              type:
                - object
                - 'null'
            order:
              type: string
              enum:
                - start
        - type: object
          description: Ends the match, which then counts for nothing.
          required:
            - order
          properties:
            order:
              type: string
              enum:
                - stop
        - type: object
          description:
            Sets the rules of the matches to come, as the element's `rules`. An owner's own don't count toward the top
            tens.
          required:
            - rules
            - order
          properties:
            rules:
              type: object
            order:
              type: string
              enum:
                - rules
        - type: object
          description: Fixes the coming turn, as the element's `nextTurn()`. If an owner does, that match doesn't count.
          required:
            - order
          properties:
            hunters:
              type:
                - array
                - 'null'
              items:
                type: integer
                minimum: 0
              description: Seats, from 0 to 9.
            effects:
              type: array
              items:
                type: string
                enum:
                  - thunder
                  - ice
                  - hidden
                  - fragile
                  - jelly
                  - pulse
                  - golden
                  - explosive
                  - magnetic
                  - slow
                  - fast
                  - grounded
                  - dark
                  - ghost
                  - lightning
                  - shockwave
                  - updraft
            order:
              type: string
              enum:
                - next-turn
    Pass:
      type: object
      required:
        - code
        - seconds
      properties:
        code:
          type: string
        seconds:
          type: integer
          format: int64
          description: How long it lasts.
    Person:
      type: object
      required:
        - name
        - seat
        - isHere
        - isYou
        - isReady
      properties:
        name:
          type: string
          description: Show it as text.
        mark:
          type: string
          description: Tells them from another whose name looks the same.
        seat:
          type:
            - integer
            - 'null'
          description: In the match under way, or else in the last.
          minimum: 0
        isHere:
          type: boolean
        isYou:
          type: boolean
        isReady:
          type: boolean
          description: They want a seat in the next match. In a room with an owner, so does everyone who is here.
      additionalProperties: false
    PlacedRun:
      allOf:
        - $ref: '#/components/schemas/AdminRun'
        - type: object
          required:
            - place
          properties:
            place:
              type: integer
              format: int64
    Played:
      type: object
      description: What one person did. What their bot did for them isn't in it, so the winner's seat may not have `won`
      required:
        - name
        - isYou
        - won
        - knockouts
        - timesPicked
        - turnsSurvived
      properties:
        name:
          type: string
          description: Show it as text.
        mark:
          type: string
        isYou:
          type: boolean
        won:
          type: boolean
        knockouts:
          type: integer
          format: int32
          minimum: 0
        timesPicked:
          type: integer
          format: int32
          minimum: 0
        turnsSurvived:
          type: integer
          format: int32
          minimum: 0
      additionalProperties: false
    Player:
      type: object
      required:
        - id
        - name
        - isGuest
        - canRename
        - isBanned
      properties:
        id:
          type: string
          description: It is public, and proves nothing. A guest who is linked to another takes that one's.
        name:
          type: string
          description: "As others see it: a made-up one while the owner's rules refuse theirs. Show it as text."
        isGuest:
          type: boolean
        canRename:
          type: boolean
          description:
            Whether `PUT /api/me` can change the name. It can't an HS256 account's, a locked one, or any where all are
            made up.
        isBanned:
          type: boolean
          description: They are on no board, and can only save, export and erase.
      additionalProperties: false
    Problem:
      type: object
      required:
        - kind
        - setting
        - message
        - count
        - lastAt
      properties:
        kind:
          $ref: '#/components/schemas/ProblemKind'
        setting:
          type:
            - string
            - 'null'
          description: The one to look at, if any.
        message:
          type: string
          description: As the log has it, in English.
        count:
          type: integer
          format: int64
          description: How often it has happened, since the start or the last 24 hours without it.
          minimum: 0
        lastAt:
          type: string
          format: date-time
    ProblemKind:
      type: string
      enum:
        - limit
        - database
        - origin
        - proxy
        - sign-in
        - other
    Proof:
      type: object
      required:
        - name
        - seedHash
        - seed
        - at
        - winners
        - lots
      properties:
        name:
          type: string
          description: The contest's. Show it as text.
        seedHash:
          type: string
          description: The SHA-256 of the seed's text, in hex. It has been the same since the contest was made.
        seed:
          type:
            - string
            - 'null'
          description: Null until the draw.
        at:
          type:
            - string
            - 'null'
          format: date-time
        winners:
          type: integer
          format: int64
          description: How many win.
        lots:
          type: array
          items:
            type: string
          description:
            'Empty until the draw, and then in its order: by the SHA-256 of `<seed>:<lot>` in hex, lowest first.'
      additionalProperties: false
    Ranking:
      type: object
      required:
        - score
        - best
        - place
        - players
      properties:
        score:
          type: integer
          format: int64
          description: What the replay gives.
        best:
          type: integer
          format: int64
          description: The player's best of the day, which the place is for.
        place:
          type: integer
          format: int64
        players:
          type: integer
          format: int64
    Reason:
      type: string
      description: Why not, for programs.
      enum:
        - bad-request
        - no-player
        - bad-token
        - no-staff
        - wrong-password
        - erased
        - bad-origin
        - banned
        - name-locked
        - made-up-only
        - sealed
        - accounts-only
        - no-guests
        - not-owner
        - not-found
        - no-ticket
        - no-room
        - no-league
        - bad-code
        - bad-invitation
        - no-contest
        - wrong-method
        - timed-out
        - stale-save
        - no-attempts-left
        - used-ticket
        - copy
        - closed
        - wrong-stage
        - nobody-here
        - league-full
        - too-many-leagues
        - name-taken
        - last-staff
        - overlap
        - other-terms
        - contest-closed
        - not-final
        - no-medallists
        - too-large
        - other-instance
        - malformed
        - too-long
        - other-game
        - unknown-rules
        - other-setup
        - not-complete
        - too-fast
        - rude-name
        - bad-address
        - too-many
        - fault
        - busy
    Refusal:
      type: object
      required:
        - reason
        - message
      properties:
        reason:
          $ref: '#/components/schemas/Reason'
        message:
          type: string
          description: Why not, for people.
        field:
          type: string
          description: The part of the body that is at fault, where a form can show the message beside it.
        requestId:
          type: string
          description: With `fault` and `busy`. The log has the cause of a fault beside this.
    Renaming:
      type: object
      required:
        - isLocked
      properties:
        name:
          type:
            - string
            - 'null'
          description: Without it they keep theirs, and if it is empty they get a made-up one.
        isLocked:
          type: boolean
          description: While it is locked, neither the player nor their account's token can change it.
    Room:
      type: object
      required:
        - room
        - version
        - owner
        - isOwnerHere
        - isYours
        - isQuick
        - startsInMs
        - isPlaying
        - rules
        - counts
        - people
        - last
      properties:
        room:
          type: string
        version:
          type: string
          description: The arcade's. A page whose game can't follow the room's match can say that it has another.
        owner:
          type: string
          description: Its owner's name, which is empty in a quick room.
        ownerMark:
          type: string
        isOwnerHere:
          type: boolean
        isYours:
          type: boolean
        isQuick:
          type: boolean
          description: A quick match opened it. It has no owner, and starts by itself.
        startsInMs:
          type:
            - integer
            - 'null'
          format: int64
          description: While anyone waits for a quick match.
          minimum: 0
        isPlaying:
          type: boolean
        rules:
          type: object
          description: Those of the next match.
        counts:
          type: boolean
          description: Whether the match under way, or else the next, counts toward the top tens.
        people:
          type: array
          items:
            $ref: '#/components/schemas/Person'
          description: In the order that they came.
        last:
          oneOf:
            - $ref: '#/components/schemas/LastMatch'
            - type: 'null'
      additionalProperties: false
    RoomList:
      type: object
      required:
        - rooms
      properties:
        rooms:
          type: array
          items:
            $ref: '#/components/schemas/Room'
    Row:
      type: object
      required:
        - place
        - name
        - score
        - run
        - isYou
      properties:
        place:
          type: integer
          format: int64
        name:
          type: string
          description: Show it as text.
        mark:
          type: string
          description: Tells this player from another in the same answer whose name looks alike.
        score:
          type: integer
          format: int64
        run:
          type: string
        isYou:
          type: boolean
      additionalProperties: false
    Run:
      type: object
      required:
        - score
        - replay
        - name
        - game
        - day
      properties:
        score:
          type: integer
          format: int64
        replay:
          type: string
        name:
          type: string
          description: Its player's. Show it as text.
        game:
          type: string
        day:
          type: integer
          format: int64
    RunToWatch:
      allOf:
        - $ref: '#/components/schemas/AdminRun'
        - type: object
          required:
            - replay
          properties:
            replay:
              type: string
    Scoring:
      type: string
      description: An entrant's best day, or the sum of their days' bests.
      enum:
        - best
        - sum
    Session:
      type: object
      required:
        - staff
        - today
        - zone
        - origins
        - attempts
        - hasAccounts
        - hasGuests
      properties:
        staff:
          oneOf:
            - $ref: '#/components/schemas/StaffName'
              description: Null for a program with the admin's token.
            - type: 'null'
        today:
          type: integer
          format: int64
        zone:
          type: string
        origins:
          type: array
          items:
            type: string
          description: Those of `ARCADE_ORIGINS`.
        attempts:
          type: integer
          format: int32
          description: A day's allowance, outside a contest.
          minimum: 0
        hasAccounts:
          type: boolean
        hasGuests:
          type: boolean
    SigningIn:
      type: object
      required:
        - name
        - password
      properties:
        name:
          type: string
        password:
          type: string
    StaffMember:
      type: object
      required:
        - id
        - name
        - joinedAt
        - isYou
      properties:
        id:
          type: string
        name:
          type: string
        joinedAt:
          type: string
          format: date-time
        isYou:
          type: boolean
    StaffName:
      type: object
      required:
        - id
        - name
      properties:
        id:
          type: string
        name:
          type: string
    Standings:
      type: object
      required:
        - league
        - day
        - isSealed
        - rows
        - week
      properties:
        league:
          $ref: '#/components/schemas/League'
        day:
          type: integer
          format: int64
        isSealed:
          type: boolean
          description: As on the day's own board.
        rows:
          type: array
          items:
            $ref: '#/components/schemas/Row'
          description: Every member who has a score, placed among the members.
        week:
          $ref: '#/components/schemas/Week'
      additionalProperties: false
    State:
      type: object
      description: A save, as `og-state-change` gives it. Only this field is checked.
      required:
        - gameId
      properties:
        gameId:
          type: string
          description: That of the game in the path.
          example: game-monster-block
    StoredSave:
      type: object
      required:
        - version
        - state
      properties:
        version:
          type: integer
          format: int64
          description: With no save it is 0, and the state is null.
        state:
          type:
            - object
            - 'null'
    Table:
      type: object
      required:
        - top
        - yours
      properties:
        top:
          type: array
          items:
            $ref: '#/components/schemas/Leader'
          maxItems: 10
        yours:
          type: integer
          format: int64
          description: The reader's own count.
    Tables:
      type: object
      description: A table for each count
      required:
        - wins
        - knockouts
        - timesPicked
        - matches
        - turnsSurvived
      properties:
        wins:
          $ref: '#/components/schemas/Table'
        knockouts:
          $ref: '#/components/schemas/Table'
        timesPicked:
          $ref: '#/components/schemas/Table'
        matches:
          $ref: '#/components/schemas/Table'
        turnsSurvived:
          $ref: '#/components/schemas/Table'
    Team:
      type: object
      required:
        - staff
        - invitations
      properties:
        staff:
          type: array
          items:
            $ref: '#/components/schemas/StaffMember'
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
    Ticket:
      type: object
      required:
        - ticket
        - day
        - seed
        - edition
        - attemptsLeft
      properties:
        ticket:
          type: string
        day:
          type: integer
          format: int64
        seed:
          type: integer
          format: int64
        edition:
          type: string
          description: In Crate Shift, the `layout`.
        attemptsLeft:
          type: integer
          format: int64
    Today:
      type: object
      required:
        - today
        - days
        - rooms
        - problems
      properties:
        today:
          type: integer
          format: int64
        days:
          type: array
          items:
            $ref: '#/components/schemas/DayNumbers'
          description: Every day, the oldest first.
        rooms:
          $ref: '#/components/schemas/OpenRooms'
        problems:
          type: array
          items:
            $ref: '#/components/schemas/Problem'
          description: This instance's of the last 24 hours, the latest first.
    Week:
      type: object
      required:
        - from
        - to
        - rows
      properties:
        from:
          type: integer
          format: int64
          description: Its Monday.
        to:
          type: integer
          format: int64
          description: Its Sunday.
        rows:
          type: array
          items:
            $ref: '#/components/schemas/WeekRow'
      additionalProperties: false
    WeekRow:
      type: object
      required:
        - place
        - name
        - score
        - days
        - isYou
      properties:
        place:
          type: integer
          format: int64
        name:
          type: string
          description: Show it as text.
        mark:
          type: string
          description: Tells this member from another whose name looks alike.
        score:
          type: integer
          format: int64
          description: The sum of the days' bests.
        days:
          type: integer
          format: int64
          description: How many of the days have a score.
        isYou:
          type: boolean
      additionalProperties: false
    Winner:
      type: object
      required:
        - lot
        - player
        - address
        - isBanned
      properties:
        lot:
          type: string
        player:
          oneOf:
            - $ref: '#/components/schemas/Entrant'
              description: |-
                Null once they have been erased, or have withdrawn. Of several who gave one address, it is the first to have
                entered who isn't banned.
            - type: 'null'
        address:
          type:
            - string
            - 'null'
        isBanned:
          type: boolean
    WrittenSave:
      type: object
      required:
        - version
      properties:
        version:
          type: integer
          format: int64
    Yesterday:
      type: object
      required:
        - day
        - players
        - isFinal
        - isSealed
        - winner
        - you
      properties:
        day:
          type: integer
          format: int64
        players:
          type: integer
          format: int64
        isFinal:
          type: boolean
        isSealed:
          type: boolean
        winner:
          $ref: '#/components/schemas/Row'
          description: Of those who share the first place, the earliest.
        you:
          oneOf:
            - $ref: '#/components/schemas/Row'
            - type: 'null'
      additionalProperties: false
  responses:
    Refusal:
      description: Why not
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Refusal'
  securitySchemes:
    account:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: HS256 with `sub`, `name` and `exp`, or an OpenID provider's RS256 or ES256
    admin:
      type: http
      scheme: bearer
    guest:
      type: apiKey
      in: cookie
      name: arcade
    guestToken:
      type: http
      scheme: bearer
      description: From `PUT /api/me`
    staff:
      type: apiKey
      in: cookie
      name: arcade-staff
      description: 'From signing in. Any request but a GET needs the header `X-Requested-With: arcade` too'
security:
  - guest: []
  - guestToken: []
  - account: []
