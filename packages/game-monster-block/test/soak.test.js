import { soakSuite } from '../../core/test/soak-suite.js';

soakSuite({ values: { monster: ['bongo', 'bolt'] }, portrait: 'munch' });
