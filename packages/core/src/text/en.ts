// The English text that every game has. Its keys are those of `messages`, and `{0}` and `{1}` stand for values.

export const en = {
  play: 'Play',
  sound: 'Sound',
  language: 'Language',
  level: 'Level {0} of {1}',
  best: 'Best {0}',
  allTime: '{0} (all-time)',
  target: 'Beat {0}',
  ready: 'Move to start the clock',
  time: 'Time',
  score: 'Score',
  move: 'Move',
  space: 'Space',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  retry: 'Retry',
  home: 'Home',
  nextLevel: 'Next level',
  firstLevel: 'Replay from level 1',
  leaveChallenge: 'Leave challenge',
  timeUp: 'Time’s up',
  won: 'Level won',
  timeBonus: '{0} s · Time bonus +{1}',
  newBest: 'New best',
  beaten: 'You beat {0}',
  missed: 'You didn’t beat {0}',
  ghost: 'Ghost',
  ahead: '{0} ahead of the ghost',
  behind: '{0} behind the ghost',
  replay: 'Replay',
  ranked: 'Ranked',
  practice: 'Practice',
  offDay: 'Practice: not today’s round',
  attempts: 'Attempts left: {0}',
  leaving: 'Leave, and lose this attempt?',
  leave: 'Leave',
  day: 'Day {0}',
  streak: '{0}-day streak',
  nextDay: 'New day in {0} h {1} min',
  newDay: 'A new day is here',
  nextMedal: '{0} at {1}',
  toMedal: '{1} more for {0}',
  scoreAndTime: '{0} in {1} s',
  challenge: 'Challenge a friend',
  card: 'Card',
  download: 'Download: {0}',
  share: 'Share: {0}',
  copied: 'Link copied',
  copyThis: 'Copy this and send it',
  cardHint: 'No download? Save this picture.',
  close: 'Close',
  notSaving: 'Progress isn’t being saved',
  unsupported: 'This game needs WebAssembly and WebGL2.',
  crashed: 'The game stopped. Reload to play again.',
};

export type KitKey = keyof typeof en;
/** Only the full script has these two. */
export type FullKey = 'clip' | 'clipHint' | 'filming' | 'stop' | 'clipReady';
export type SettingsKey =
  | 'settings'
  | 'volume'
  | 'percent'
  | 'noRumble'
  | 'leftHanded'
  | 'oneThumb'
  | 'oneThumbNote'
  | 'slowPlay'
  | 'slowPlayNote'
  | 'keys'
  | 'keysHelp'
  | 'pressKey'
  | 'keyInUse'
  | 'usualKeys'
  | 'done'
  | 'up'
  | 'down'
  | 'left'
  | 'right';
export type CommonKey = KitKey | FullKey | SettingsKey;

/** A host's texts. Each is optional, so that a table outlasts any release that adds one. */
export type MessagesOf<Key extends string> = Partial<Record<Key | CommonKey, string>>;

/**
 * What each game words for itself. `block`, `today` and `newBlock` name a random round, `quota` a level's goal, and
 * `boast` starts a shared text. The help is `mouseHelp` or `touchHelp`, and then `comboHelp`, which tells how to score.
 */
export type GameKey =
  | 'title'
  | 'tagline'
  | 'mouseHelp'
  | 'touchHelp'
  | 'comboHelp'
  | 'block'
  | 'today'
  | 'newBlock'
  | 'quota'
  | 'wonAll'
  | 'boast';
