// Ways to break the tiny game: the check that must notice, what is wrong, the reason that it must give, and the changes.
import { randomBytes } from 'node:crypto';
import { atTop, onLoad, onMount, onRound } from './files.js';

const READY = "this.#timer = setTimeout(() => this.#emit('ready'));";
const EMIT_SAVE = "this.#emit('state-change', { state: this.state });";
const SETTER = 'this.#save = read(given);';

/** These show with no driver. */
export const AT_REST = [
  ['size', 'bulk', /too many/, onLoad(`'${randomBytes(61_000).toString('base64')}'`)],
  ['ascii', 'an accent', /offset \d+/, ['W or L', 'W ö L']],
  ['start', 'another prefix', /defines no og- element/, ["define('og-tiny'", "define('my-tiny'"]],
  ['classic', 'an export', /Unexpected token 'export'/, atTop('export {}')],
  ['module', 'sloppy code', /Strict mode/, onLoad('with (Math) PI')],
  ['twice', 'a second definition', /already been used/, ["if (!customElements.get('og-tiny'))", '']],
  ['defaults', 'five levels', /levelCount is 5, not 10/, ['??= 10', '??= 5']],
  ['ready', 'a microtask', /before a listener/, [READY, "queueMicrotask(() => this.#emit('ready'));"]],
  ['ready', 'two of them', /'og-ready', 'og-ready'/, [READY, READY + READY]],
  ['late-state', 'ignoring it', /state is null/, [SETTER, `if (this.isConnected) return; ${SETTER}`]],
  ['late-state', 'an echo', /emitted og-state-change/, [SETTER, SETTER + EMIT_SAVE]],
  ['theming', 'a shadowed --og-bg', /--og-bg/, ['display: block;', 'display: block; --og-bg: white;']],
  ['theming', 'no --og-accent', /name: --og-accent$/, ['var(--og-accent)', 'red']],
  ['parts', 'no slot', /no: slot\[name=host-controls\]$/, ['host-controls', 'other']],
  ['narrow', 'a least width', /width is 400/, ['display: block;', 'display: block; min-width: 400px;']],
  ['narrow', 'a clipped button', /cut off: W or L/, ['button {', 'button { margin-left: 310px;']],
  [
    'removal',
    'holding on to everything',
    /an interval of 50 ms; a timeout of 60000 ms; a keyup listener on document; a blur listener on window; an animation frame$/,
    ['cancelAnimationFrame(this.#frame);', ''],
    ['this.#listening.abort();', ''],
    onMount("setInterval(Date, 50); setTimeout(Date, 60000); document.addEventListener('keyup', Date)"),
  ],
  ['requests', 'fetching its own script', /Blocked: .*\.js$/, onLoad('fetch(document.currentScript.src)')],
  [
    'storage',
    'reading and writing',
    /localStorage; cookie; indexedDB/,
    onMount("localStorage.getItem('a'); document.cookie = 'a=1'; indexedDB.open('a')"),
  ],
  [
    'globals',
    'four kinds',
    /It set: fetch; litter; Array.prototype.last; shared$/,
    atTop('const shared = 1'),
    onLoad('window.litter = window.litHtmlVersions = []; window.fetch = Date; Array.prototype.last = Date'),
  ],
  [
    'page',
    'styles and fonts',
    /added <style> to <head>; changed the class of <body>; .*fonts/,
    onMount(`document.head.append(document.createElement('style')); document.body.className = 'playing';
      document.fonts.add(new FontFace('a', 'local(a)'))`),
  ],
  [
    'console',
    'a log and an error',
    /log: hello; uncaught: oops/,
    onLoad("console.log('hello'); reportError(Error('oops'))"),
  ],
];

/** These show only in play. */
export const IN_PLAY = [
  ['play', 'no way to lose', /lose\(\) came og-level-complete/, ["this.#play(key === 'w')", 'this.#play(true)']],
  ['order', 'an early save', /A loss is .*og-state-change, og-level-fail/, onRound(EMIT_SAVE)],
  [
    'events',
    'wrong fields',
    /bubbles is false.*reason is undefined.*why is not in the contract/,
    ['bubbles: true', "bubbles: name !== 'level-fail'"],
    ['reason:', 'why:'],
  ],
  ['state', 'a root field of its own', /state.coins is not in the contract/, onRound('save.coins = 1')],
  [
    'progress',
    'a state that lags',
    /state during og-level-fail is null/,
    ['if (!this.#unreadable) this.#save = save;', ''],
    [EMIT_SAVE, `{ this.#save = save; ${EMIT_SAVE} }`],
  ],
  ['random', 'a record of level 1', /completed levels is \[ 1 \]/, ['inLevels ? level : 0', 'level']],
  ['copies', 'its own object', /currentLevel is 77/, ['{ state: this.state }', '{ state: save }']],
  ['resume', 'no upgrade', /before the element is defined/, ["Object.hasOwn(this, 'state')", 'false']],
  [
    'back-ends',
    'numbers left as strings',
    /numbers as strings: state.totalPlayMs/,
    ['+(save.totalPlayMs', '(save.totalPlayMs'],
  ],
  ['frozen', 'a note in the save', /host's object is .*seen/, [SETTER, `${SETTER} given.seen = true;`]],
  ['unreadable', 'starting afresh', /would replace it/, ['this.#unreadable = !this.#save;', '']],
  [
    'removal',
    'what a round starts',
    /round and removal: .*onresize on window; a GL context; an audio context; an observer \(MutationObserver\)/,
    onRound(`window.onresize = Date; this.gl = document.createElement('canvas').getContext('webgl'); new AudioContext();
      new MutationObserver(Date).observe(document, { childList: true })`),
  ],
  ['storage', 'a best score', /sessionStorage/, onRound('sessionStorage.best = 1')],
];
