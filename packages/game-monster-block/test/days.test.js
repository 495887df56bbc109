import { testDays } from '../../core/test/days-suite.js';

testDays({ editions: ['classic', 'grand'], seed: 1, days: 6 });
