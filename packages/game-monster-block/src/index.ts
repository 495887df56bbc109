// Importing this defines <og-monster-block>.
import { ENGINES } from '../generated/small.ts';
import { MonsterBlock } from './element.ts';
import { FEATURES, GAME } from './game.ts';

MonsterBlock.define(GAME, FEATURES, ENGINES);

export * from './element.ts';
