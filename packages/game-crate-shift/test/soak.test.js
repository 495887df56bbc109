import { soakSuite } from '../../core/test/soak-suite.js';

soakSuite();
