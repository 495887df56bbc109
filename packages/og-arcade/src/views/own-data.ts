// A player can take away all that is kept of them, or have it erased.
import { html } from 'lit';
import type { Person } from '../keeping/person.ts';
import { isolated, question } from '../shell/parts.ts';
import type { Visit } from '../visit.ts';

/** A browser may read the file some time after the press. */
const FILE_MS = 60_000;

export function ownData({ panel, people, words: { say } }: Visit, person: Person, back: () => void): unknown {
  const download = (): unknown =>
    panel.attempt(async () => {
      const file = new Blob([JSON.stringify(await person.export(), null, 2)], { type: 'application/json' });
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: 'my-arcade-data.json' }).click();
      setTimeout(() => URL.revokeObjectURL(href), FILE_MS);
    });

  const erase = (): unknown =>
    panel.attempt(async () => {
      await people.erase(person);
      panel.open(question(say('yourData'), say('erasedAll'), [[say('ok'), () => panel.close()]]));
    });

  const ask = (): void =>
    panel.open(
      question(say('erase'), say('eraseAbout', isolated(person.player?.name ?? say('guest'))), [
        [say('keep'), back],
        [say('eraseForGood'), erase],
      ]),
    );

  if (!person.isPlayer) return;
  return html`<details>
    <summary>${say('yourData')}</summary>
    <button part="button" @click=${download}>${say('download')}</button>
    <button part="button" @click=${ask}>${say('erase')}</button>
  </details>`;
}
