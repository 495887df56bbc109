// The site's English text. The game brings its own.

export const en = {
  title: 'Monster Block',
  mode: 'Mode',
  daily: 'Daily',
  levels: 'Levels',
  sponsor: 'Sponsor',
  create: 'Create with Tripo',
  invitation: 'Got an idea of your own?',
  makes: 'Our sponsor Tripo makes 3D assets.',
  credit: 'Tripo makes 3D assets',
  newTab: 'Opens in a new tab',
  workbench: 'Workbench',
  introduction: 'The whole game is one HTML tag. Set it up, dress it and watch its events. Progress here isn’t saved.',
  back: 'Back to the game',
  properties: 'Properties',
  theming: 'Theming',
  toybox: 'Toy box',
  night: 'Night',
  candy: 'Candy',
  events: 'Events',
  clear: 'Clear',
  code: 'On your page',
  copy: 'Copy',
  copied: 'Copied',
  selected: 'Selected',
};

export type Texts = typeof en;
