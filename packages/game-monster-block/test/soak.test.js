import { soakSuite } from '../../core/test/soak-suite.js';

soakSuite({ full: true, values: { monster: ['bongo', 'bolt'] }, portrait: 'munch' });
