// Importing this defines <og-crate-shift>.
import { ENGINES } from '../generated/small.ts';
import { CrateShift } from './element.ts';
import { FEATURES, GAME } from './game.ts';

CrateShift.define(GAME, FEATURES, ENGINES);

export * from './element.ts';
