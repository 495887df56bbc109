// Ready-made themes. `--og-game-` stands for any game's own prefix, and a game takes only the names that it has.

export type Values = Partial<Record<string, string>>;

/** The defaults that every game has in its light theme, which no manifest gives. */
export const DEFAULTS: Values = {
  '--og-bg': '#f7edd8',
  '--og-surface': '#fffaee',
  '--og-text': '#173b32',
  '--og-primary': '#fb8438',
  '--og-accent': '#ffd23f',
  '--og-game-on-primary': '#10291f',
  '--og-game-on-accent': '#10291f',
  '--og-game-line': '#173b3229',
  '--og-radius': '14px',
  '--og-font': 'system-ui, sans-serif',
};

/** The toy box sets nothing, which leaves the colours to the `theme` property. */
export const PRESETS: Record<string, Values> = {
  toybox: {},
  night: {
    '--og-bg': '#171a33',
    '--og-surface': '#272c52',
    '--og-text': '#eef0ff',
    '--og-primary': '#ff8a7a',
    '--og-accent': '#7fe7dc',
    '--og-game-road': '#3d4468',
    '--og-game-platform': '#4a4478',
    '--og-game-grass': '#2f6f73',
    '--og-game-leaf': '#2c8a80',
    '--og-game-window': '#ffe08a',
    '--og-game-floor': '#565d8c',
    '--og-game-tile': '#646b9c',
    '--og-game-yard': '#3d4468',
    '--og-game-wall': '#6b5b95',
    '--og-game-rim': '#3d4468',
    '--og-game-table': '#2f6f73',
    '--og-game-decor': '#2c8a80',
    '--og-radius': '4px',
  },
  candy: {
    '--og-bg': '#ffe9f0',
    '--og-surface': '#fffafc',
    '--og-text': '#55204a',
    '--og-primary': '#ff8fb8',
    '--og-accent': '#a9ecd8',
    '--og-game-road': '#c7aedd',
    '--og-game-platform': '#a86a52',
    '--og-game-grass': '#a9ecd8',
    '--og-game-leaf': '#ff9ec4',
    '--og-game-window': '#7a3b6e',
    '--og-game-floor': '#e3d0f2',
    '--og-game-tile': '#f3e6fb',
    '--og-game-yard': '#c7aedd',
    '--og-game-wall': '#ffc4d9',
    '--og-game-rim': '#c7aedd',
    '--og-game-table': '#a9ecd8',
    '--og-game-decor': '#ff9ec4',
    '--og-radius': '22px',
  },
};
