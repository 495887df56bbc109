// Seeded chance, for property tests.

export function seeded(seed) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  return { below, pick: (choices) => choices[below(choices.length)] };
}
