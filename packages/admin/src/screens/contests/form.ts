// Makes or edits a contest. What is typed is kept in the browser until it is saved or discarded.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { carryOut } from '../../acts/act.ts';
import { edit, remove } from '../../acts/contests.ts';
import { ask, BASE, type Refusal } from '../../line/api.ts';
import { type Contest, GAMES, type Plan, type Standings } from '../../line/types.ts';
import { dayOf, daysAfter, daysFrom, isoOf } from '../../ui/days.ts';
import { check, Form, type Values } from '../../ui/form.ts';
import { backLink, button, card, link, note, title, when } from '../../ui/parts.ts';
import { heading, redraw, type View } from '../../ui/redraw.ts';
import { moveTo, type Screen } from '../../ui/route.ts';
import { Source } from '../../ui/source.ts';
import { keep, recall } from '../../ui/storage.ts';
import { explain, longDate, say } from '../../ui/words.ts';
import { session } from '../session.ts';

/** As the arcade has them. */
const MOST = { name: 80, days: 366, attempts: 100, winners: 100, terms: 10_000 };

interface Draft {
  /** Only what has been changed, so that the rest follows the day, the language and a colleague's edits. */
  changes: Values;
  /** Sent again with the same draft, it makes no second contest. */
  key: string;
}

const defaults = (): Plan => ({
  name: '',
  game: GAMES[0],
  firstDay: session.today,
  lastDay: daysAfter(session.today, 13),
  attempts: session.attempts,
  scoring: 'best',
  isAccountsOnly: !session.hasGuests,
  terms: say('defaultTerms'),
  winners: 3,
});

const toValues = ({
  name,
  game,
  firstDay,
  lastDay,
  attempts,
  scoring,
  isAccountsOnly,
  terms,
  winners,
}: Plan): Values => ({
  name,
  game,
  firstDay: isoOf(firstDay),
  lastDay: isoOf(lastDay),
  attempts: `${attempts}`,
  scoring,
  isAccountsOnly: `${isAccountsOnly}`,
  terms,
  winners: `${winners}`,
});

const toPlan = (values: Values): Plan => ({
  name: values.name!.trim(),
  game: values.game as Plan['game'],
  firstDay: dayOf(values.firstDay!),
  lastDay: dayOf(values.lastDay!),
  attempts: +values.attempts!,
  scoring: values.scoring as Plan['scoring'],
  isAccountsOnly: values.isAccountsOnly === 'true',
  terms: values.terms!.trim(),
  winners: +values.winners!,
});

const rulesByField = (): Values => ({
  name: say('badText', MOST.name),
  firstDay: say('badDay'),
  lastDay: say('badLastDay', MOST.days),
  attempts: say('badNumber', MOST.attempts),
  isAccountsOnly: say('noAccounts'),
  terms: say('badText', MOST.terms),
  winners: say('badNumber', MOST.winners),
});

function checkPlan({ name, firstDay, lastDay, attempts, terms, winners }: Plan): void {
  const rules = rulesByField();
  const unless = (field: keyof typeof MOST, count: number): string | false =>
    !(Number.isInteger(count) && count >= 1 && count <= MOST[field]) && rules[field === 'days' ? 'lastDay' : field]!;
  check({
    name: name ? unless('name', [...name].length) : say('needed'),
    firstDay: !firstDay && say('needed'),
    lastDay: lastDay ? !!firstDay && unless('days', daysFrom(firstDay, lastDay)) : say('needed'),
    attempts: unless('attempts', attempts),
    winners: unless('winners', winners),
    terms: terms ? unless('terms', [...terms].length) : say('needed'),
  });
}

function blame(refusal: Refusal): [string, string] | undefined {
  if (refusal.reason === 'overlap') return ['firstDay', explain(refusal)];
  if (refusal.field) return [refusal.field, rulesByField()[refusal.field] ?? explain(refusal)];
}

/** A date field may have the month before the day. */
const spelt = (iso: string): string => (iso ? `${longDate(dayOf(iso))}\n` : '');

function fields(form: Form, first: Values, now: Values): View {
  const days = daysFrom(dayOf(now.firstDay!), dayOf(now.lastDay!));
  const games = GAMES.map((value) => ({
    value,
    name: html`<img src="${BASE}pictures/${value}.jpg" alt="" />${say(value)}`,
  }));
  const scorings = (['best', 'sum'] as const).map((value) => ({
    value,
    name: say(value),
    about: say(`${value}About`),
  }));
  const entrants = [
    { value: 'false', name: say('anyone'), about: say('anyoneAbout') },
    {
      value: 'true',
      name: say('accountsOnly'),
      about: say(session.hasAccounts ? 'accountsOnlyAbout' : 'noAccounts'),
      isOff: !session.hasAccounts,
    },
  ];
  const count = (name: 'attempts' | 'winners', label: string, hint: string): View =>
    form.field(name, label, { type: 'number', value: first[name], min: 1, max: MOST[name], hint });
  return html`${card(
    say('whatAndWhen'),
    html`${form.field('name', say('contestName'), { value: first.name, hint: say('contestNameHint') })}
      <div class="games">${form.choice('game', say('game'), first.game!, games)}</div>
      <div class="pair">
        ${form.field('firstDay', say('firstDay'), { type: 'date', value: first.firstDay, hint: `${spelt(now.firstDay!)}${say('zoneHint', session.zone)}` })}
        ${form.field('lastDay', say('lastDay'), { type: 'date', value: first.lastDay, hint: days > 0 && days <= MOST.days ? `${spelt(now.lastDay!)}${say('dayCount', days)}` : '' })}
      </div>`,
  )}
  ${card(
    say('rules'),
    html`<div class="pair">
        ${count('attempts', say('attempts'), say('attemptsHint'))}${count('winners', say('winnerCount'), say('winnerCountHint'))}
      </div>
      ${form.choice('scoring', say('scoring'), first.scoring!, scorings)}
      ${form.choice('isAccountsOnly', say('whoEnters'), first.isAccountsOnly!, entrants)}
      ${form.field('terms', say('terms'), { type: 'lines', rows: 7, value: first.terms, hint: say('termsHint') })}`,
  )}`;
}

/** With no `id` it makes one. */
export function contestFormScreen(id?: string): Screen {
  const source = id ? new Source<Standings>(() => `admin/contests/${id}`) : undefined;
  const [shelf, back] = [`draft:${id ?? 'new'}`, id ? `#/contests/${id}` : '#/contests'];
  let draft = recall<Draft>(shelf);
  /** The draft as this screen found it. */
  let found = draft;

  const saved = (): Values => toValues(source?.read()?.contest ?? defaults());
  const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

  function remember({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    keep(shelf, (draft = { changes: { ...draft?.changes, [name]: value }, key: newKey() }));
    redraw();
  }

  function discard(): void {
    keep(shelf, (draft = found = undefined));
    redraw();
    heading()?.focus();
  }

  const form = new Form(async (values, element) => {
    const plan = toPlan(values);
    checkPlan(plan);
    const done = (id: string): void => {
      keep(shelf, undefined);
      if (element.isConnected) moveTo(`#/contests/${id}`);
    };
    await carryOut(async () => {
      if (id) return edit(id, toPlan(saved()), plan)().then((outcome) => (done(id), outcome));
      const made = await ask<Contest>('POST', 'admin/contests', plan, draft?.key);
      done(made.id);
      return { said: say('did.make', made.name), undo: remove(made, true) };
    });
  }, blame);

  function content(): View {
    const filled = fields(form, { ...saved(), ...found?.changes }, { ...saved(), ...draft?.changes });
    return html`${when(found, () =>
        note(
          html`<p>${say('draftKept')}</p>
            ${button(say('discard'), discard)}`,
        ),
      )}
      <div @input=${remember}>
        ${keyed(found, form.view(filled, say(id ? 'save' : 'makeContest'), link(say('cancel'), back, { tone: 'quiet' })))}
      </div>`;
  }

  return () =>
    html`${backLink(source?.read()?.contest.name ?? say('contests'), back)}${title(say(id ? 'editContest' : 'newContest'), say('formAbout'))}
    ${source ? source.view(({ draw }) => (draw ? note(say('no.wrong-stage'), 'warn') : content())) : content()}`;
}
