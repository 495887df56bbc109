import { soakSuite } from '../../core/test/soak-suite.js';

soakSuite({
  values: {
    rules: [{ fighters: 10, chaosChance: 1 }, '{"huntSeconds":2}', { fighters: 2, theme: 'ember' }],
    people: [1, 2, 4],
    season: ['winter', '__proto__'],
  },
});
