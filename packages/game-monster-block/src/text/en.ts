// The English text, whose keys are those of `messages`. `{0}` and `{1}` stand for values. The kit has the rest.
import type { MessagesOf } from 'og-core';

export const en = {
  title: 'Monster Block',
  tagline: 'Flatten a tiny city in 45 seconds.',
  monster: 'Monster',
  munch: 'Munch',
  bongo: 'Bongo',
  bolt: 'Bolt',
  mouseHelp: 'Or hold the mouse on a street or a building.',
  touchHelp: 'Drag to walk. Claw, throw cars and stomp.',
  comboHelp: 'Flatten one after another for a combo.',
  block: 'Block {0}',
  today: 'Today’s block',
  quota: 'Flatten {0} buildings',
  ice: 'Ice: you slide',
  fortified: 'Fortified: tougher buildings',
  dominoes: 'Dominoes: each fall hits the next',
  quake: 'Quake: stomp more often',
  'golden-claw': 'Golden claw: double damage',
  buildings: 'Buildings',
  combo: 'Combo',
  claw: 'Claw',
  grab: 'Grab',
  throw: 'Throw',
  stomp: 'Stomp',
  noCar: 'No car in reach',
  cooling: 'Stomp is recharging',
  comboHint: 'Flatten the next one quickly to multiply your score',
  carHint: 'Grab the car and throw it at a building',
  stompHint: 'Stomp here to hit all around you',
  broke: 'Combo broke after building {0}',
  unbroken: 'One unbroken combo',
  newBlock: 'New block',
  rank1: 'Noisy neighbour',
  rank2: 'Rubble rouser',
  rank3: 'Skyline trimmer',
  rank4: 'Flat-out legend',
  wonAll: 'Every level flattened',
  bestCombo: 'Best combo',
  boast: 'I scored {0} in Monster Block. Your turn!',
};

export type MessageKey = keyof typeof en;
export type Texts = Record<MessageKey, string>;

export type Messages = MessagesOf<MessageKey>;
