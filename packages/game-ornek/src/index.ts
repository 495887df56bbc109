// Importing this defines <og-ornek>.
import { ENGINES } from '../generated/small.ts';
import { Ornek } from './element.ts';
import { FEATURES, GAME } from './game.ts';

Ornek.define(GAME, FEATURES, ENGINES);

export * from './element.ts';
