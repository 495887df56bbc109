// Scripts that watch, from inside a page, what the game holds on to.

/** Gives the page `held()`, which counts what is alive now. */
export function watchResources() {
  const [contexts, audio, recorders, observers, listeners] = [new Set(), new Set(), new Set(), new Set(), new Set()];
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(this, result, ...args);
      return result;
    };
  };
  const alive = (set, isAlive) => {
    for (const item of set) if (!isAlive(item)) set.delete(item);
    return set.size;
  };
  const liveContexts = () => alive(contexts, (gl) => !gl.isContextLost());
  window.mostContexts = window.contextsMade = 0;
  window.latestContext = () => [...contexts].at(-1);
  after(HTMLCanvasElement.prototype, 'getContext', (_, gl, kind) => {
    if (gl && kind === 'webgl2') {
      contexts.add(gl);
      window.contextsMade++;
    }
    window.mostContexts = Math.max(window.mostContexts, liveContexts());
  });
  after(AudioContext.prototype, 'createBuffer', (context) => audio.add(context));
  after(AudioContext.prototype, 'close', (context) => audio.delete(context));
  after(MediaRecorder.prototype, 'start', (recorder) => recorders.add(recorder));
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    after(prototype, 'observe', (observer) => observers.add(observer));
    after(prototype, 'disconnect', (observer) => observers.delete(observer));
  }
  // Playwright adds listeners of its own, from a script with no address.
  const isTheGames = () => /game\.js/.test(Error().stack);
  for (const target of [window, document]) {
    after(target, 'addEventListener', (_, __, ___, listener) => isTheGames() && listeners.add(listener));
    after(target, 'removeEventListener', (_, __, ___, listener) => listeners.delete(listener));
  }
  window.held = () => ({
    contexts: liveContexts(),
    audio: audio.size,
    recorders: alive(recorders, ({ state }) => state !== 'inactive'),
    observers: observers.size,
    listeners: listeners.size,
  });
}

export const NOTHING_HELD = { contexts: 0, audio: 0, recorders: 0, observers: 0, listeners: 0 };

/** How many frames the page asks for in the next second, at ten a second. */
export function framesInASecond(game) {
  return game.page.evaluate(async () => {
    const before = probe.frames;
    await probe.advance(1000, 100, false);
    return probe.frames - before;
  });
}
