// The list of games.
import { preferredLanguage, translate } from './language.ts';

translate(preferredLanguage());
