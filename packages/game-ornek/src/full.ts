// Importing this defines <og-ornek>, with the clip and every language.
import { clip, packs } from 'og-core';
import { ENGINES } from '../generated/full.ts';
import { PACKS } from '../generated/packs.ts';
import { Ornek } from './element.ts';
import { FEATURES, GAME } from './game.ts';

Ornek.define(GAME, [...FEATURES, clip(), packs(PACKS)], ENGINES);

export * from './element.ts';
