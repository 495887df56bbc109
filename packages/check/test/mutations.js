// Ways to break the tiny game: the check that must notice, what is wrong, the reason that it must give, and the changes.
// Each inner list is one game with all of those faults, which is quicker, and shows that none hides another.
import { randomBytes } from 'node:crypto';
import { atTop, onLoad, onMount, onRound, onStart } from './files.js';

const READY = "this.#timer = setTimeout(() => this.#emit('ready'));";
const EMIT_SAVE = "this.#emit('state-change', { state: this.state });";
const SETTER = 'this.#save = read(given);';
const BOARD = '<div part="board">';
const PLAY_KEY = "'wl'.includes(key) && this.#play(key === 'w')";
const KEY_LISTENER = `this.addEventListener('keydown', ({ key }) => ${PLAY_KEY});`;
const OBSERVE = 'this.#observer.observe(this);';

/** The game keeps hold of its shadow root, as `this.root`. */
const ROOT = [
  "this.attachShadow({ mode: 'closed', delegatesFocus: true })",
  "(this.root = this.attachShadow({ mode: 'closed', delegatesFocus: true }))",
];
/** A round lasts some frames. */
const LASTING = [
  ['#play(won) {', 'async #play(won) {'],
  [
    'save.totalPlayMs += durationMs;',
    'for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame); save.totalPlayMs += durationMs;',
  ],
];
const lasting = (start, end) => [...LASTING, onStart(start), onRound(end)];
const withControl = (markup, code) => [ROOT, ['<slot', `${markup}<slot`], onMount(code)];
const onWindow = (type, listener) => [
  OBSERVE,
  `${OBSERVE} window.addEventListener('${type}', ${listener}, { signal: this.#listening.signal });`,
];
const beep = (volume) =>
  onRound(`const audio = (this.audio ??= new AudioContext()), tone = new OscillatorNode(audio);
    tone.connect(new GainNode(audio, { gain: ${volume} })).connect(audio.destination); tone.start()`);

/** `state` is a plain property, which the game writes after each round. It is read only by the code that is given. */
const plainState = (reading) => [
  ['get state() {', 'get inner() {'],
  ['set state(given) {', 'set inner(given) {'],
  ["if (Object.hasOwn(this, 'state'))", 'this.state ??= null; if (false)'],
  ['const save = this.state ??', `${reading.inRound ?? ''}; const save = this.inner ??`],
  ['this.#save = save;', 'this.#save = save, (this.state = this.inner);'],
  ['{ state: this.state }', '{ state: this.inner }'],
  onMount(reading.onMount ?? ''),
];

/** These show with no driver. */
export const AT_REST = [
  [['start', 'another prefix', /defines no og- element/, ["define('og-tiny'", "define('my-tiny'"]]],
  [
    ['size', 'bulk', /too many/, onLoad(`'${randomBytes(61_000).toString('base64')}'`)],
    ['ascii', 'an accent', /offset \d+/, ['W or L', 'W ö L']],
    ['module', 'sloppy code', /Strict mode/, onLoad('with (Math) PI')],
    ['defaults', 'five levels', /levelCount is 5, not 10/, ['??= 10', '??= 5']],
    ['ready', 'a microtask', /before a listener/, [READY, "queueMicrotask(() => this.#emit('ready'));"]],
    ['setters', 'an echo', /state emitted og-state-change/, [SETTER, SETTER + EMIT_SAVE]],
    [
      'theming',
      'a shadowed --og-accent',
      /the page's: --og-accent$/,
      ['display: block;', 'display: block; --og-accent: red;'],
    ],
    ['narrow', 'a least width', /width is 400/, ['display: block;', 'display: block; min-width: 400px;']],
    [
      'keys',
      'a listener that does anything but look',
      /first screen: a keydown listener on window never looks at where a key was typed$/,
      onWindow('keydown', '({ key }) => (this.lastKey = key)'),
    ],
    ['requests', 'fetching its own script', /Blocked: .*\.js$/, onLoad('fetch(document.currentScript.src)')],
    [
      'storage',
      'reading and writing',
      /localStorage; cookie; indexedDB/,
      onMount("localStorage.getItem('a'); document.cookie = 'a=1'; indexedDB.open('a')"),
    ],
    ['page', 'taking focus', /took focus from a field of the page's; scrolled the page$/, onMount('this.focus()')],
    [
      'globals',
      'five kinds',
      /It set: alert; litter; console.log; Array.prototype.last; shared$/,
      atTop('const shared = 1'),
      onLoad(
        'window.litter = window.litHtmlVersions = []; window.alert = console.log = Date; Array.prototype.last = Date',
      ),
    ],
  ],
  [
    [
      'setters',
      'saving the host’s muted',
      /muted emitted og-state-change/,
      onMount(`Object.defineProperty(this, 'muted', { configurable: true, set: () => { ${EMIT_SAVE} } })`),
    ],
    [
      'theming',
      'an --og-bg that nobody sees',
      /Nothing on show has the page's --og-bg/,
      ['var(--og-bg, white)', 'white'],
      ['<slot', '<p hidden style="background: var(--og-bg)"></p><slot'],
    ],
    ['narrow', 'a clipped button', /W or L is cut off/, ['button {', 'div button { margin-left: 310px } button {']],
    [
      'removal',
      'a start that goes on without it',
      /before og-ready: an interval of 50 ms/,
      ['clearTimeout(this.#timer);', 'clearInterval(this.beat);'],
      [READY, "setTimeout(() => ((this.beat = setInterval(Date, 50)), this.#emit('ready')));"],
    ],
    [
      'keys',
      'sparing only the page’s fields',
      /first screen: while nothing has focus, it takes ArrowUp$/,
      onWindow(
        'keydown',
        "(event) => event.target.localName !== 'input' && event.key === 'ArrowUp' && event.preventDefault()",
      ),
    ],
    [
      'requests',
      'calling home after a minute, and as the page goes',
      /Blocked: .*minute; .*goodbye$/,
      onMount("this.minute = setTimeout(() => navigator.sendBeacon('/minute'), 60000)"),
      ['disconnectedCallback() {', 'disconnectedCallback() { clearTimeout(this.minute);'],
      onWindow('pagehide', "() => navigator.sendBeacon('/goodbye')"),
    ],
    [
      'storage',
      'a setting in a menu, beside a button that leaves the screen',
      /It used: localStorage$/,
      ...withControl(
        '<nav><button>Start</button><button>Menu</button><b hidden style="cursor: pointer">Dark</b></nav>',
        `const [go, menu, dark] = this.root.querySelector('nav').children;
      go.onclick = () => (go.parentNode.hidden = true);
      menu.onclick = () => (dark.hidden = false);
      dark.onclick = () => (localStorage.dark = 1)`,
      ),
    ],
    [
      'page',
      'styles and fonts',
      /added <style> to <head>; changed the class of <body>; .*style rules; .*fonts; .*history/,
      onMount(`document.head.append(document.createElement('style')); document.body.className = 'playing';
      document.fonts.add(new FontFace('a', 'local(a)')); document.styleSheets[0].insertRule('p { margin: 0 }');
      history.replaceState(1, '')`),
    ],
    [
      'console',
      'a log and an error',
      /log: hello; uncaught: oops/,
      onLoad("console.log('hello'); reportError(Error('oops'))"),
    ],
  ],
  [
    [
      'read-back',
      'ignoring a late state',
      /after og-ready: state.totalPlayMs is 10000000/,
      [SETTER, `if (this.isConnected) return; ${SETTER}`],
    ],
    ['theming', 'no --og-accent', /name: --og-accent$/, ['var(--og-accent)', 'red']],
    [
      'narrow',
      'a clipped board',
      /the board is cut off/,
      ['display: block;', 'display: block; overflow: hidden;'],
      ['div {', 'div { width: 400px;'],
    ],
    [
      'removal',
      'holding on to everything',
      /an interval of 50 ms; a timeout of 60000 ms; (an (idle callback|animation frame); ){2}onchange on a media query; a keyup listener on document; a change listener on a media query; a blur listener on window$/,
      ['cancelAnimationFrame(this.#frame);', ''],
      ['this.#listening.abort();', ''],
      onMount(`setInterval(Date, 50); setTimeout(Date, 60000); document.addEventListener('keyup', Date);
      const [idle, query] = [() => requestIdleCallback(idle), matchMedia('print')];
      idle(); query.addListener(Date); query.onchange = Date`),
    ],
  ],
  [['events', 'another target', /isFromTheElement is false/, ['this.dispatchEvent', 'document.body.dispatchEvent']]],
];

/** These show only in play. */
export const IN_PLAY = [
  [['play', 'no way to lose', /lose\(\) came og-level-complete/, ["this.#play(key === 'w')", 'this.#play(true)']]],
  [
    ['order', 'an early save', /A loss is .*og-state-change, og-level-fail/, onRound(EMIT_SAVE)],
    [
      'events',
      'wrong fields',
      /bubbles is false.*reason is undefined.*why is not in the contract/,
      ['bubbles: true', "bubbles: name !== 'level-fail'"],
      ['reason:', 'why:'],
    ],
    ['state', 'a root field of its own', /state.coins is not in the contract/, onRound('save.coins = 1')],
    ['muted', 'a beep', /sound came from: an audio context/, beep(1)],
  ],
  [
    ['progress', 'a best time that was never run', /bestTimes is/, ['[key] = durationMs', '[key] = 1']],
    [
      'copies',
      'its own extra',
      /in its copy is in the game's/,
      ['{ state: this.state }', '{ state: { ...this.state, extra: save.extra } }'],
    ],
    ['resume', 'no upgrade', /before the element is defined/, ["Object.hasOwn(this, 'state')", 'false']],
    ['unreadable', 'starting afresh', /later version, .* would replace it/, ['this.#unreadable = !this.#save;', '']],
    [
      'removal',
      'what a round starts',
      /round and removal: a GL context; an audio context; an observer \(MutationObserver\); onresize on window/,
      onRound(`window.onresize = Date; this.gl = document.createElement('canvas').getContext('webgl'); new AudioContext();
      new MutationObserver(Date).observe(document, { childList: true })`),
    ],
    ['storage', 'a best score', /sessionStorage/, onRound('sessionStorage.best = 1')],
  ],
  [
    ['random', 'a record of level 1', /completed levels is \[ 1 \]/, ['inLevels ? level : 0', 'level']],
    [
      'back-ends',
      'numbers left as strings',
      /numbers as strings: state.totalPlayMs/,
      ['+(save.totalPlayMs', '(save.totalPlayMs'],
    ],
    [
      'frozen',
      'a note in the save',
      /host's object was changed to: .*seen/,
      [SETTER, `${SETTER} if (given instanceof Object) given.seen = true;`],
    ],
    [
      'unreadable',
      'taking bad JSON for no save',
      /cut short, .* would replace it/,
      ['return {};', 'return { version: 1, gameId };'],
    ],
    [
      'parts',
      'parts that the page can’t reach, and a hidden slot',
      /after a round: the board part; the host-controls slot$/,
      [BOARD, '<div>'],
      ...withControl(
        '<p></p>',
        `const p = this.root.querySelector('p'); p.attachShadow({ mode: 'open' }).innerHTML = '${BOARD}Board</div>'`,
      ),
      ['<slot', '<slot hidden'],
    ],
  ],
  [
    [
      'read-back',
      'a state that lags',
      /During og-level-fail: state is null/,
      ['if (!this.#unreadable) this.#save = save;', ''],
      [EMIT_SAVE, `{ this.#save = save; ${EMIT_SAVE} }`],
    ],
  ],
  [
    [
      'narrow',
      'a button that is clipped only in a round',
      /In a round: W or L is cut off/,
      ROOT,
      ...lasting(
        "this.root.querySelector('button').style.marginLeft = '400px'",
        "this.root.querySelector('button').style.marginLeft = ''",
      ),
    ],
    [
      'removal',
      'a clock that only the round’s end stops',
      /removal in a round: an interval of 50 ms/,
      ...lasting('const clock = setInterval(Date, 50)', 'if (this.isConnected) clearInterval(clock)'),
    ],
    [
      'keys',
      'a handler that is there only in a round',
      /In a round: onkeydown on document never looks/,
      ...lasting('document.onkeydown = () => {}', 'document.onkeydown = null'),
    ],
    [
      'globals',
      'one that is there only in a round',
      /It set: round$/,
      ...lasting('window.round = 1', 'delete window.round'),
    ],
  ],
];

/** With every check and a driver, each of these fails its own check and no other. */
export const ONE_FAULT = [
  [
    [
      'late-state',
      'a state read only when connected',
      /the level played is 1, not 2/,
      ...plainState({ onMount: 'this.inner = this.state' }),
    ],
  ],
  [
    [
      'read-back',
      'a state that reads as null',
      /state is null/,
      ['get state() {', 'get state() { return null; } get inner() {'],
      ['const save = this.state', 'const save = this.inner'],
      ['{ state: this.state }', '{ state: this.inner }'],
    ],
    ['twice', 'a second definition', /already been used/, ["if (!customElements.get('og-tiny'))", '']],
  ],
];

/** The same, with no driver. */
export const ONE_FAULT_AT_REST = [
  [
    ['classic', 'an export', /Unexpected token 'export'/, atTop('export {}')],
    ['ready', 'two of them', /'og-ready', 'og-ready'/, [READY, READY + READY]],
    ['console', 'an error at every load', /^It shows: uncaught: oops$/, onLoad("reportError(Error('oops'))")],
    ['requests', 'a fetch that is left to fail', /Blocked: .*scores$/, onLoad("fetch('/scores')")],
    [
      'page',
      'a language picker that sets <html lang>',
      /changed the lang of <html>$/,
      ...withControl(
        '<select><option>en<option>tr</select>',
        "this.root.querySelector('select').onchange = ({ target }) => (document.documentElement.lang = target.value)",
      ),
    ],
    [
      'keys',
      'playing by the window’s keys',
      /on window never looks at where a key was typed; from a field of the page's, it takes KeyL, KeyW/,
      [KEY_LISTENER, ''],
      onWindow('keydown', `({ key }) => ${PLAY_KEY}`),
    ],
  ],
];

export const NEVER_READS_STATE = plainState({});
export const TAKES_ONLY_THE_LEVEL = [
  SETTER,
  'this.#save = read({ version: 1, gameId, currentLevel: given?.currentLevel });',
];

/** A game that is unlike ours in every way that the contract allows. */
export const UNUSUAL = [
  ["??= 'random'", "??= 'levels'"],
  ['display: block;', 'display: block; max-width: 300px;'],
  ['var(--og-radius)', 'calc(var(--og-radius) / 2)'],
  [BOARD, '<div>'],
  ROOT,
  ...plainState({ inRound: 'this.inner = this.state' }),
  onStart("this.root.querySelector('div').part = 'board'"),
  beep('+!this.muted'),
  ['this.#listening.abort();', 'this.#listening.abort(); this.audio?.close();'],
  [KEY_LISTENER, ''],
  onWindow('keydown', `({ key, target }) => target === this && ${PLAY_KEY}`),
];
