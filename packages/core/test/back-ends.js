// The ways in which real back ends reshape a save. All must load as the original does.

function mapLeaves(value, change) {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  if (typeof value !== 'object' || !value) return change(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change)]));
}

function withEmpties(state, replace) {
  const isEmpty = (value) => typeof value === 'object' && !Object.keys(value).length;
  return JSON.parse(JSON.stringify(state, (_, value) => (isEmpty(value) ? replace(value) : value)));
}

const toArray = (map) => JSON.parse(JSON.stringify(Object.assign([], map)));

export const BACK_ENDS = {
  'a JSON string': (state) => JSON.stringify(state),
  'an indented JSON string': (state) => `${JSON.stringify(state, null, 2)}\r\n`,
  'JSON with a byte-order mark': (state) => `\ufeff${JSON.stringify(state)}`,
  'numbers as strings': (state) => mapLeaves(state, (leaf) => (typeof leaf === 'number' ? `${leaf}` : leaf)),
  'null for empty': (state) => withEmpties(state, () => null),
  'nothing for empty': (state) => withEmpties(state, () => undefined),
  'an array for an empty map': (state) => withEmpties(state, () => []),
  'maps as arrays': (state) => ({
    ...state,
    bestTimes: toArray(state.bestTimes),
    bestScores: toArray(state.bestScores),
  }),
  'arrays as maps': (state) => ({ ...state, completedLevels: { ...state.completedLevels } }),
  'dates as timestamps': (state) =>
    JSON.parse(JSON.stringify(state), (key, value) => {
      const ms = Date.parse(value);
      return key === 'completedAt' ? { seconds: Math.floor(ms / 1000), nanoseconds: (ms % 1000) * 1e6 } : value;
    }),
  'a row with its own columns': (state) => ({ _id: 7, updatedAt: '2026-12-25', ...state }),
};
