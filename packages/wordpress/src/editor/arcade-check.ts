// Tries an arcade and a contest from the author's browser, so that a mistake shows before the page is published.
import { site } from './choices.ts';
import type { Embed } from './embed.ts';
import { __, sprintf, useEffect, useState } from './wordpress.ts';

const TYPING_MS = 700;
const PATIENCE_MS = 8000;

export interface Verdict {
  status: 'success' | 'warning' | 'info';
  text: string;
}

interface Answer {
  reason?: string;
  player?: unknown;
  token?: string | null;
  contest?: { name: string; game: string; isAccountsOnly: boolean };
}

const warning = (text: string): Verdict => ({ status: 'warning', text });

function ask(address: string, options: RequestInit = {}): Promise<Answer | undefined> {
  return fetch(address, { credentials: 'omit', ...options, signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.json())
    .catch(() => undefined);
}

async function checkContest({ arcade, contest: id, game }: Embed, hasAccounts: boolean): Promise<Verdict> {
  const contest = (await ask(`${arcade}api/contests/${id}`))?.contest;
  if (!contest) return warning(__('The arcade has no such contest. Copy its id from the admin page.', 'og-games'));
  const title = site.games.find(({ slug }) => slug === contest.game)?.title ?? contest.game;
  if (contest.game !== game)
    /* translators: 1: A contest's name. 2: A game's title. */
    return warning(sprintf(__('“%1$s” is a contest of %2$s. Choose that game.', 'og-games'), contest.name, title));
  if (contest.isAccountsOnly && !hasAccounts)
    return warning(
      __(
        'This contest is for accounts only, so nobody can enter yet. Give the arcade’s address and secret under Settings, Toy Games.',
        'og-games',
      ),
    );
  /* translators: %s: A contest's name. */
  return { status: 'success', text: sprintf(__('Connected, with the contest “%s”.', 'og-games'), contest.name) };
}

async function check(embed: Embed): Promise<Verdict> {
  const { arcade, contest, attributes, game } = embed;
  const answer = await ask(`${arcade}api/me`);
  if (answer?.reason === 'bad-origin')
    return warning(
      /* translators: %s: The site's address. */
      sprintf(__('The arcade doesn’t allow this site yet. Add %s to its ARCADE_ORIGINS.', 'og-games'), site.origin),
    );
  if (!answer?.reason && answer?.player === undefined)
    return warning(
      /* translators: %s: An arcade's address. */
      sprintf(__('No arcade answers at %s. The game will still play and save.', 'og-games'), arcade),
    );
  const visitor =
    arcade === site.arcade ? await ask(site.visitorUrl, { method: 'POST', credentials: 'same-origin' }) : {};
  const token = visitor?.token;
  if (
    token &&
    (await ask(`${arcade}api/me`, { headers: { authorization: `Bearer ${token}` } }))?.reason === 'bad-token'
  )
    return warning(
      __(
        'The arcade refuses this site’s users, so their scores can’t reach the board. Check its secret under Settings, Toy Games.',
        'og-games',
      ),
    );
  if (contest) return checkContest(embed, !!token);
  if (attributes.mode === 'levels')
    return { status: 'info', text: __('Connected. Levels have no leaderboard.', 'og-games') };
  if (attributes.mode === 'random' && site.games.find(({ slug }) => slug === game)?.modes.includes('daily'))
    return { status: 'info', text: __('Connected. With an arcade, everyone plays the day’s round.', 'og-games') };
  return { status: 'success', text: __('Connected to the arcade.', 'og-games') };
}

export function useArcadeCheck(embed?: Embed): Verdict | undefined {
  const [verdict, setVerdict] = useState<Verdict>();
  useEffect(() => {
    setVerdict(undefined);
    if (!embed?.arcade) return;
    let isCurrent = true;
    const timer = setTimeout(() => check(embed).then((found) => isCurrent && setVerdict(found)), TYPING_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [embed?.arcade, embed?.contest, embed?.game, embed?.attributes.mode]);
  return verdict;
}
