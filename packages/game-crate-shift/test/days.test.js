import { testDays } from '../../core/test/days-suite.js';

testDays({ editions: ['floor', 'lane'], chooser: 'layout', seed: 1, days: 6 });
