// Saves for property tests, from the chance of `seeded`.

/** Values come from small sets, so that ties and repeats are common. */
export function randomSave({ below, pick }, gameId) {
  const some = (entries) => Object.fromEntries(entries.filter(() => below(3)));
  if (!below(12)) return null;
  const bests = () => some([0, 1, 2, 3].map((level) => [level, below(4)]));
  const record = (many) => ({
    level: many ? 0 : below(4),
    durationMs: pick([5, 5.2, 9]),
    completedAt: new Date(1798e9 + below(many ? 400 : 3) * 1000).toISOString().replace('.000', pick(['', '.000'])),
    ...some([
      ['score', below(3)],
      ['moves', below(2)],
    ]),
  });
  const many = !below(10);
  return {
    version: 1,
    gameId,
    currentLevel: 1 + below(4),
    completedLevels: Array.from({ length: many ? 150 : below(6) }, () => record(many)),
    bestTimes: bests(),
    bestScores: bests(),
    totalPlayMs: below(5),
    extra: some(
      Object.entries({
        saveId: `s${below(20)}`,
        mergedIds: Array.from({ length: 1 + below(7) }, () => `s${below(20)}`),
        player: 'ann',
        revision: below(4),
        levelReached: 1 + below(4),
        dailyBests: Object.fromEntries(
          Array.from({ length: below(50) }, () => [`${1000 + below(90)}-grand`, [below(4), below(4), below(4)]]),
        ),
        muted: !below(2),
        monster: pick(['a', 'b', 'c']),
        theirs: pick([[1], { a: 2 }, null]),
        settingTimes: some([
          ['muted', pick([2, 1e12, 2e12])],
          ['monster', pick([1e12, 2e12])],
        ]),
      }),
    ),
  };
}
