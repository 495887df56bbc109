// Who is playing: their name, the code that carries them to another device, and the others who share this browser.
import { html } from 'lit';
import type { Person } from '../keeping/person.ts';
import type { Refusal } from '../line/server.ts';
import { isolated, type Page, question, submitted } from '../shell/parts.ts';
import type { Words } from '../shell/words.ts';
import type { Visit } from '../visit.ts';
import { ownData } from './own-data.ts';

/** For a request whose only content is a name. */
export function explainName(words: Words): (problem: unknown) => string {
  return (problem) => ((problem as Refusal).reason === 'bad-request' ? words.why('bad-name') : words.explain(problem));
}

/** The line at the foot of a page, which leads to the player's own and back. */
export function youLink(visit: Visit, back: () => unknown): unknown {
  const [name, { say }] = [visit.person?.player?.name, visit.words];
  return html`<button part="button quiet" @click=${() => openYou(visit, back)}>
    ${name ? say('playingAs', isolated(name)) : say('whoPlays')}
  </button>`;
}

export function openYou(visit: Visit, back: () => unknown): void {
  const { panel, people, courier, words } = visit;
  const { say } = words;
  let code = '';

  const rename = ({ name }: Record<string, string>): unknown =>
    panel.attempt(async () => {
      await visit.person!.rename(name!);
      visit.refresh();
      back();
    }, explainName(words));

  /** Every game's save goes up first, since the other device is to have them all. */
  async function sendAll(person: Person): Promise<void> {
    await person.enrol();
    await courier.deliver(person);
  }

  const makeCode = (): unknown =>
    panel.attempt(async () => {
      await sendAll(visit.person!);
      code = (await visit.person!.ask<{ code: string }>('POST', 'me/codes')).code.toUpperCase();
    });

  const link = (person: Person, typed: string): unknown =>
    panel
      .attempt(async () => {
        if (person.hasBegun) await sendAll(person);
        await person.link(typed);
        people.passTo(person);
        visit.refresh();
        back();
      })
      .then(() => panel.problem && panel.open(page, panel.problem));

  /** Two guests who are linked can't be parted again, so it asks. */
  const useCode = ({ code: typed }: Record<string, string>): unknown =>
    visit.person!.hasBegun
      ? panel.open(
          question(say('otherDevice'), say('isYours'), [
            [say('mineToo'), () => link(visit.person!, typed!)],
            [say('notMine'), () => link(people.newcomer(), typed!)],
          ]),
        )
      : link(visit.person!, typed!);

  const passTo = (person: Person): void => {
    people.passTo(person);
    void panel.close();
  };

  const signOut = (person: Person): void =>
    panel.open(
      question(say('signOut'), say('signOutAbout'), [
        [say('stay'), () => panel.open(page)],
        [say('signOut'), () => (people.signOut(person), panel.close())],
      ]),
    );

  const nameForm = ({ player }: Person): unknown =>
    html`<form class="line" @submit=${submitted(rename)}>
      <input
        name="name"
        aria-label=${say('yourName')}
        placeholder=${say('yourName')}
        value=${player?.name ?? ''}
        autocomplete="nickname"
        dir="auto"
        required
      />
      <button part="button primary">${say('ok')}</button>
    </form>`;

  const devices = (person: Person): unknown =>
    html`<details>
      <summary>${say('otherDevice')}</summary>
      ${
        code
          ? html`<p>${say('typeCode')}</p>
              <output dir="ltr">${code.slice(0, 5)} ${code.slice(5)}</output>`
          : person.hasBegun
            ? html`<button part="button" @click=${makeCode}>${say('makeCode')}</button>`
            : ''
      }
      <form class="line" @submit=${submitted(useCode)}>
        <input name="code" aria-label=${say('code')} placeholder=${say('code')} autocomplete="off" required />
        <button part="button">${say('useCode')}</button>
      </form>
    </details>`;

  const turns = (person: Person): unknown => [
    people.others.map(
      (other) =>
        html`<button part="button" @click=${() => passTo(other)}>
          ${say('playAs', isolated(other.player?.name ?? say('guest')))}
        </button>`,
    ),
    person.hasBegun
      ? html`<button part="button" @click=${() => passTo(people.newcomer())}>${say('someoneElse')}</button>
          <button part="button quiet" @click=${() => signOut(person)}>${say('signOut')}</button>`
      : '',
  ];

  const page: Page = {
    title: () => say('whoPlays'),
    view() {
      const person = visit.person!;
      const { player, account } = person;
      const name =
        (player?.canRename ?? !account)
          ? nameForm(person)
          : html`<p>${player ? say('playingAs', isolated(player.name)) : say('offline')}</p>`;
      const data = ownData(visit, person, () => panel.open(page));
      return account ? [name, data] : [name, devices(person), data, turns(person)];
    },
  };
  panel.open(page);
}
