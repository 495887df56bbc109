// Fetches a mascot for a page that has no script of its own. The game asks for nothing itself.
import type { Complain } from './line/server.ts';

/** Gives the function to call whenever the game or the address may have changed. */
export function fetchMascots(complain: Complain): (game: Element | undefined, address: string) => Promise<void> {
  let last: { game?: Element; address?: string; asking?: AbortController } = {};

  return async (game, address) => {
    if (game === last.game && address === last.address) return;
    const give = (mascot?: Blob): unknown => Object.assign(game!, { mascot });
    const hadOne = game === last.game && last.address;
    last.asking?.abort();
    const { signal } = (last = { game, address, asking: new AbortController() }).asking;
    if (!game) return;
    if (!('mascot' in game)) return void (address && complain('bad-input', `<${game.localName}> has no mascot.`));
    // One that the host gave the game itself stays.
    if (!address) return void (hadOne && give());

    let file, cure;
    try {
      const response = await fetch(address, { signal });
      if (response.ok) file = await response.blob();
      else cure = `Its server answers ${response.status}. Check the address, which is relative to the page.`;
    } catch {
      cure =
        'Check the address and the connection. On another origin its server must send Access-Control-Allow-Origin, ' +
        "and a Content-Security-Policy must have it in connect-src. A page on file: can't fetch.";
    }
    if (signal.aborted) return;
    give(file);
    if (cure) complain('bad-input', `mascot can't be fetched from ${address.slice(0, 200)}. ${cure}`);
  };
}
