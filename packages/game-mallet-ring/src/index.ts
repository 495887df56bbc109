// Importing this defines <og-mallet-ring>.
import { ENGINES } from '../generated/small.ts';
import { MalletRing } from './element.ts';
import { FEATURES, GAME } from './game.ts';

MalletRing.define(GAME, FEATURES, ENGINES);

export * from './element.ts';
