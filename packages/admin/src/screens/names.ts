// Which names players may choose. Each change is saved at once.
import { html } from 'lit';
import { carryOut, perform } from '../acts/act.ts';
import { changeRules } from '../acts/moderation.ts';
import { ask } from '../line/api.ts';
import type { NameRules } from '../line/types.ts';
import { check, Form, toggle } from '../ui/form.ts';
import { icon } from '../ui/icons.ts';
import { card, note, once, title, when } from '../ui/parts.ts';
import type { View } from '../ui/redraw.ts';
import type { Screen } from '../ui/route.ts';
import { Source } from '../ui/source.ts';
import { say } from '../ui/words.ts';

/** However a list was pasted: in lines, from a spreadsheet, or with any language's commas. */
const split = (text: string): string[] =>
  text
    .split(/[\r\n\t,;，、；،؛]/)
    .map((word) => word.trim())
    .filter(Boolean);

const change = (rules: NameRules, changes: Partial<NameRules>): Promise<void> =>
  perform(changeRules(rules, { ...rules, ...changes }));

function listCard(list: 'words' | 'allowed', source: Source<NameRules>): Screen {
  const form = new Form(
    async ({ more = '' }, element) => {
      const rules = source.read()!;
      check({ more: !split(more).length && say('needed') });
      await carryOut(changeRules(rules, { ...rules, [list]: [...rules[list], ...split(more)] }));
      element.reset();
    },
    ({ reason }) => ['bad-request', 'too-large'].includes(reason) && ['more', say('badWords')],
  );
  return () => {
    const rules = source.read()!;
    const chip = (word: string): View => {
      const drop = once(() => change(rules, { [list]: rules[list].filter((other) => other !== word) }));
      return html`<li>
        <button class="button" aria-label="${say('remove')}: ${word}" @click=${drop}>
          <bdi>${word}</bdi>${icon('cross')}
        </button>
      </li>`;
    };
    return card(
      say(list),
      html`${form.view(form.field('more', say(`${list}About`), { type: 'lines', hint: say('listHint') }), say('add'), undefined, '')}
      ${when(
        rules[list].length,
        () =>
          html`<ul class="chips">
            ${rules[list].map(chip)}
          </ul>`,
      )}`,
    );
  };
}

function trialCard(source: Source<NameRules>): Screen {
  /** It holds only for the rules that it was tried under. */
  let verdict: { name: string; isAllowed: boolean; rules: string } | undefined;
  const rules = (): string => JSON.stringify(source.read());
  const form = new Form(
    async ({ name = '' }) => {
      verdict = undefined;
      check({ name: !name.trim() && say('needed') });
      const { isAllowed } = await ask<{ isAllowed: boolean }>('POST', 'admin/names/try', { name });
      verdict = { name: name.trim(), isAllowed, rules: rules() };
    },
    ({ reason }) => reason === 'bad-request' && ['name', say('badName')],
  );
  const answer = (): View =>
    note(say(verdict!.isAllowed ? 'nameAllowed' : 'nameRefused', verdict!.name), verdict!.isAllowed ? 'good' : 'bad');
  return () =>
    card(
      say('tryName'),
      html`${form.view(form.field('name', say('name')), say('check'), undefined, '')}
        <div role="status">${when(verdict?.rules === rules(), answer)}</div>`,
    );
}

export function namesScreen(): Screen {
  const source = new Source<NameRules>(() => 'admin/names');
  const [words, allowed, trial] = [listCard('words', source), listCard('allowed', source), trialCard(source)];
  const switches = (rules: NameRules): View =>
    html`${toggle(say('filter'), say('filterAbout'), rules.isFiltered, (isFiltered) => change(rules, { isFiltered }))}
    ${toggle(say('madeUpOnly'), say('madeUpOnlyAbout'), rules.isMadeUpOnly, (isMadeUpOnly) => change(rules, { isMadeUpOnly }))}`;
  return () =>
    html`${title(say('names'), say('namesAbout'))}
    ${source.view((rules) => html`<div class="pair">${card(say('rules'), switches(rules))}${trial()}${words()}${allowed()}</div>`)}`;
}
