// Importing this defines <og-crate-shift>, with the clip and every language.
import { clip, packs } from 'og-core';
import { ENGINES } from '../generated/full.ts';
import { PACKS } from '../generated/packs.ts';
import { CrateShift } from './element.ts';
import { CLIP, FEATURES, GAME } from './game.ts';

CrateShift.define(GAME, [...FEATURES, clip(CLIP), packs(PACKS)], ENGINES);

export * from './element.ts';
