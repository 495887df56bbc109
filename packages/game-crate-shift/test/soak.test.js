import { soakSuite } from '../../core/test/soak-suite.js';

soakSuite({ values: { layout: ['floor', 'lane'] } });
