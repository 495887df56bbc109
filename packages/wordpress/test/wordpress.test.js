// The plugin in a real WordPress. Its suites share one site, and go in this order, since the first installs the plugin.
import { after } from 'node:test';
import { stopAll } from './kit.js';
import './authors-suite.js';
import './typed-suite.js';
import './media-suite.js';
import './saves-suite.js';
import './arcade-suite.js';
import './leaving-suite.js';

after(stopAll);
