// Asks the site what a page would make of the author's choices.
import type { Media } from '../shared/types.ts';
import type { Choices } from './choices.ts';
import { __, apiFetch, useEffect, useState } from './wordpress.ts';

const TYPING_MS = 250;

/** As PHP's class of this name has it. */
export interface Embed {
  game: string;
  attributes: Record<string, string>;
  colours: Record<string, string>;
  media: Media;
  arcade: string;
  contest: string;
  problems: Partial<Record<keyof Choices, string>>;
}

/** The last answer stays until the next has come. */
export function useEmbed(choices: Choices): { embed?: Embed; failure?: string } {
  const [embed, setEmbed] = useState<Embed>();
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    async function ask(): Promise<void> {
      try {
        const answer = await apiFetch<Embed>({
          path: '/og-games/v1/preview',
          method: 'POST',
          data: { choices },
          signal,
        });
        if (signal.aborted) return;
        setEmbed(answer);
        setFailure(undefined);
      } catch (problem) {
        if (!signal.aborted)
          setFailure(`${__('The preview can’t be brought up to date.', 'og-games')} ${(problem as Error).message}`);
      }
    }
    const timer = setTimeout(ask, embed?.game === choices.game ? TYPING_MS : 0);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [JSON.stringify(choices)]);

  return { embed, failure };
}
