// The features that the manual promises of every game on the kit.
import type { Feature } from '../kit.ts';
import { daily } from './daily.ts';
import { ghosts } from './ghosts.ts';
import { noLogo } from './logo/slot.ts';
import { card } from './sharing/card.ts';
import { sharing } from './sharing/sharing.ts';

/** List these after a game's own, whose views then come first. */
export const STANDARD: Feature[] = [daily, ghosts, sharing, card, noLogo];
