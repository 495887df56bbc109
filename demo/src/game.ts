// Any other game's page.
import { findGame } from './dom.ts';
import { host } from './hosting.ts';
import { preferredLanguage, translate } from './language.ts';

translate(preferredLanguage());
void findGame().then(host);
