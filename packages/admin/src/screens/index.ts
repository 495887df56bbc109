// The page's sections, and the screen that each address leads to.
import type { Icon } from '../ui/icons.ts';
import type { Screen } from '../ui/route.ts';
import { boardsScreen } from './boards.ts';
import { contestScreen } from './contests/contest.ts';
import { contestFormScreen } from './contests/form.ts';
import { contestsScreen } from './contests/list.ts';
import { flagsScreen } from './flags.ts';
import { logScreen } from './log.ts';
import { namesScreen } from './names.ts';
import { playerScreen } from './player.ts';
import { playersScreen } from './players.ts';
import { staffScreen } from './staff.ts';
import { todayScreen } from './today.ts';
import { watchScreen } from './watch.ts';

/** In the menu's order. Each is the key of its name in the texts. */
export const SECTIONS = {
  today: 'today',
  contests: 'cup',
  boards: 'boards',
  players: 'players',
  flags: 'flag',
  names: 'names',
  log: 'log',
  staff: 'key',
} satisfies Record<string, Icon>;

export type Section = keyof typeof SECTIONS;

function contests(id?: string, part?: string): Screen {
  if (id === 'new') return contestFormScreen();
  if (!id) return contestsScreen();
  return part === 'edit' ? contestFormScreen(id) : contestScreen(id);
}

/** An address that is no screen's leads to Today. */
export function screenAt([first, id, part]: string[]): [Section, Screen] {
  switch (first) {
    case 'contests':
      return [first, contests(id, part)];
    case 'boards':
    case 'runs':
      return ['boards', id ? watchScreen(id) : boardsScreen()];
    case 'players':
      return [first, id ? playerScreen(id) : playersScreen()];
    case 'flags':
      return [first, flagsScreen()];
    case 'names':
      return [first, namesScreen()];
    case 'log':
      return [first, logScreen()];
    case 'staff':
      return [first, staffScreen()];
    default:
      return ['today', todayScreen()];
  }
}
