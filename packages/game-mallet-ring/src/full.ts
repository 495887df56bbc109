// Importing this defines <og-mallet-ring>, with the clip and every language.
import { clip, packs } from 'og-core';
import { ENGINES } from '../generated/full.ts';
import { PACKS } from '../generated/packs.ts';
import { MalletRing } from './element.ts';
import { CLIP, FEATURES, GAME } from './game.ts';

MalletRing.define(GAME, [...FEATURES, clip(CLIP), packs(PACKS)], ENGINES);

export * from './element.ts';
