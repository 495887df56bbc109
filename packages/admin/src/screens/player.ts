// One player: their runs, their name, their data, and what staff have done about them.
import { html } from 'lit';
import { carryOut, perform } from '../acts/act.ts';
import { erase, rename } from '../acts/moderation.ts';
import { addressOf } from '../line/api.ts';
import type { Paged, Player, Run } from '../line/types.ts';
import { confirm } from '../ui/confirm.ts';
import { check, Form, toggle } from '../ui/form.ts';
import { icon } from '../ui/icons.ts';
import { backLink, button, card, caveat, rows, title, when } from '../ui/parts.ts';
import type { View } from '../ui/redraw.ts';
import type { Screen } from '../ui/route.ts';
import { Pages } from '../ui/source.ts';
import { explain, say } from '../ui/words.ts';
import { deedList, deedsOf } from './log.ts';
import { playerTags } from './players.ts';
import { banButton, runRow } from './runs.ts';

async function askToErase(player: Player): Promise<void> {
  if (await confirm(say('eraseAsk', player.name), say('eraseAbout'), say('eraseForGood'))) await perform(erase(player));
}

const dataCard = (player: Player): View =>
  card(
    say('theirData'),
    html`<p class="soft">${say('theirDataAbout')}</p>
      <div class="actions">
        <a class="button" download="player-${player.id}.json" href=${addressOf(`admin/players/${player.id}/export`)}
          >${icon('download')}${say('export')}</a
        >
        ${button(say('erase'), () => askToErase(player), { icon: 'bin', tone: 'danger' })}
      </div>`,
  );

export function playerScreen(id: string): Screen {
  const source = new Pages<'runs', Paged & { player: Player; runs: Run[] }>('runs', () => `admin/players/${id}`);
  const log = deedsOf(id);
  const form = new Form(
    async ({ name = '' }, element) => {
      check({ name: !name.trim() && say('needed') });
      await carryOut(rename(id, { name: name.trim(), isLocked: true }));
      element.reset();
    },
    (refusal) =>
      refusal.reason === 'bad-request'
        ? ['name', say('badName')]
        : refusal.reason === 'rude-name' && ['name', explain(refusal)],
  );

  function nameCard({ isNameLocked }: Player): View {
    const makeUp = button(say('makeUp'), () => perform(rename(id, { name: '', isLocked: true })));
    return card(
      say('name'),
      html`${form.view(form.field('name', say('newName'), { hint: say('newNameHint') }), say('rename'), makeUp, '')}
      ${toggle(say('lock'), say('lockAbout'), isNameLocked, (isLocked) => perform(rename(id, { isLocked })))}`,
    );
  }

  return () => {
    const player = source.read()?.player;
    return html`${backLink(say('players'), '#/players')}${title(player?.name ?? say('players'), player && playerTags(player))}
    ${source.view(
      ({ player, runs }) =>
        html`<div class="pair">
            ${nameCard(player)}
            <div class="stack">
              ${card(
                say(player.isBanned ? 'banned' : 'ban'),
                html`<p class="soft">${say('banAbout')}</p>
                  <div class="actions">${banButton(player)}</div>`,
              )}
              ${dataCard(player)}
            </div>
          </div>
          ${card(
            say('runs'),
            runs.length
              ? html`${rows(
                  runs,
                  ({ id }) => id,
                  (run) => runRow(run, true),
                )}${source.more()}`
              : html`<p class="soft">${say('noRuns')}</p>`,
          )}
          ${when(log.read()?.deeds.length, () => card(say('log'), deedList(log)))} ${when(runs.length, caveat)}`,
    )}`;
  };
}
