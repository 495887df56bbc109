// The script of a page that has a game.
import { Place } from './place.ts';

if (!customElements.get('og-games-place')) customElements.define('og-games-place', Place);
