// Any other game's page.
import { findGame } from './dom.ts';
import { host } from './hosting.ts';

void findGame().then(host);
