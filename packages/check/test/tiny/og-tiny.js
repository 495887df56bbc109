// A whole game that keeps the contract: W wins and L loses. It has no library, no score and a closed shadow root.
(() => {
  const gameId = 'game-tiny';
  const MARKUP = `<style>
    :host { display: block; background: var(--og-bg, white); color: var(--og-text); font-family: var(--og-font) }
    div { height: 200px; overflow: hidden; background: var(--og-surface); border-radius: var(--og-radius) }
    button { background: var(--og-primary); outline-color: var(--og-accent) }
  </style><div part="board"><button part="button">W or L</button></div><slot name="host-controls"></slot>`;

  const toDate = (value) =>
    value.seconds ? new Date(value.seconds * 1000 + value.nanoseconds / 1e6) : new Date(value);

  function parse(text) {
    try {
      return JSON.parse(text.trim());
    } catch {
      return {};
    }
  }

  function read(given) {
    const save = typeof given === 'string' ? parse(given) : (given ?? { version: 1, gameId });
    if (+save.version !== 1 || save.gameId !== gameId) return null;
    const times = Object.entries(save.bestTimes ?? {}).filter(([, ms]) => ms !== null);
    return {
      version: 1,
      gameId,
      currentLevel: +(save.currentLevel ?? 1),
      completedLevels: Object.values(save.completedLevels ?? []).map((record) => ({
        level: +record.level,
        durationMs: +record.durationMs,
        completedAt: toDate(record.completedAt).toISOString(),
      })),
      bestTimes: Object.fromEntries(times.map(([level, ms]) => [level, +ms])),
      totalPlayMs: +(save.totalPlayMs ?? 0),
      extra: structuredClone({ ...save.extra }),
    };
  }

  class Tiny extends HTMLElement {
    #save = null;
    #unreadable = false;
    #frame;
    #timer;
    #listening;
    #observer = new ResizeObserver(() => {});

    constructor() {
      super();
      this.attachShadow({ mode: 'closed', delegatesFocus: true }).innerHTML = MARKUP;
      this.mode ??= 'random';
      this.levelCount ??= 10;
      this.muted ??= false;
      this.seed ??= undefined;
      if (Object.hasOwn(this, 'state')) {
        const early = this.state;
        delete this.state;
        this.state = early;
      }
      this.addEventListener('keydown', ({ key }) => 'wl'.includes(key) && this.#play(key === 'w'));
    }

    get state() {
      return structuredClone(this.#save);
    }

    set state(given) {
      this.#save = read(given);
      this.#unreadable = !this.#save;
    }

    connectedCallback() {
      const draw = () => (this.#frame = requestAnimationFrame(draw));
      draw();
      this.#listening = new AbortController();
      window.addEventListener('blur', () => {}, { signal: this.#listening.signal });
      this.#observer.observe(this);
      this.#timer = setTimeout(() => this.#emit('ready'));
    }

    disconnectedCallback() {
      cancelAnimationFrame(this.#frame);
      clearTimeout(this.#timer);
      this.#listening.abort();
      this.#observer.unobserve(this);
    }

    #emit(name, detail) {
      this.dispatchEvent(
        new CustomEvent(`og-${name}`, { bubbles: true, composed: true, detail: { gameId, ...detail } }),
      );
    }

    #play(won) {
      const save = this.state ?? read(null);
      const inLevels = this.mode === 'levels';
      const [level, durationMs, now] = [inLevels ? save.currentLevel : 1, 1500, new Date().toISOString()];
      this.#emit('level-start', { level, startedAt: now });
      save.totalPlayMs += durationMs;
      if (won) {
        const key = inLevels ? level : 0;
        save.completedLevels.push({ level: key, durationMs, completedAt: now });
        save.bestTimes[key] = durationMs;
        if (inLevels) save.currentLevel = Math.min(level + 1, this.levelCount);
      }
      if (!this.#unreadable) this.#save = save;
      if (won) this.#emit('level-complete', { level, durationMs, isBest: true, moves: 1 });
      else this.#emit('level-fail', { level, reason: 'gave-up' });
      if (won && inLevels && level === this.levelCount) this.#emit('game-complete', { totalMs: save.totalPlayMs });
      if (!this.#unreadable) this.#emit('state-change', { state: this.state });
    }
  }

  if (!customElements.get('og-tiny')) customElements.define('og-tiny', Tiny);
})();
