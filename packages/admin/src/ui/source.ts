// What a screen reads from the arcade. Only the answer to the newest question is ever shown.
import { html } from 'lit';
import { ask, type Refusal, refusalOf, withQuery } from '../line/api.ts';
import type { Paged } from '../line/types.ts';
import { button, note, when } from './parts.ts';
import { keepPlace, redraw, type View } from './redraw.ts';
import { explain, say } from './words.ts';

interface Loadable {
  load(): Promise<void>;
}

const onShow = new Set<Loadable>();

/** Reads again all that the screen shows. */
export const refresh = (): Promise<unknown> => Promise.all([...onShow].map((source) => source.load()));

/** For a new screen. `lasting` is read again whatever the screen. */
export function forgetSources(lasting: Loadable): void {
  onShow.clear();
  onShow.add(lasting);
}

export function trouble(refusal: Refusal, retry: () => Promise<unknown>): View {
  async function again(): Promise<void> {
    const goBack = keepPlace();
    await retry();
    goBack();
  }
  const offer = when(refusal.mayPass, () => button(say('tryAgain'), again));
  return html`<div role="alert">
    ${note(
      html`<p>${explain(refusal)}</p>
        ${offer}`,
      'bad',
    )}
  </div>`;
}

export const waiting = (): View => html`<p class="waiting" role="status">${say('loading')}</p>`;

export class Source<Answer> {
  protected path = '';
  protected value?: Answer;
  #refusal?: Refusal;
  #turn = 0;

  constructor(readonly pathNow: () => string) {}

  /** Asks, if the question has changed. */
  read(): Answer | undefined {
    onShow.add(this);
    if (this.path !== (this.path = this.pathNow())) {
      this.value = this.#refusal = undefined;
      void this.load();
    }
    return this.value;
  }

  load(): Promise<void> {
    return this.take(this.fetch());
  }

  view(content: (answer: Answer) => View): View {
    const [value, refusal] = [this.read(), this.#refusal];
    return html`${refusal && trouble(refusal, refresh)}${value ? content(value) : when(!refusal, waiting)}`;
  }

  protected fetch(): Promise<Answer> {
    return ask('GET', this.path);
  }

  /** What was read before stays on show while the line is down. */
  protected async take(answer: Promise<Answer>): Promise<void> {
    const turn = ++this.#turn;
    const [value, refusal] = await answer.then(
      (value) => [value, undefined] as const,
      (problem) => [refusalOf(problem).mayPass ? this.value : undefined, refusalOf(problem)] as const,
    );
    if (turn !== this.#turn) return;
    [this.value, this.#refusal] = [value, refusal];
    redraw();
  }
}

/** An answer whose `list` comes a page at a time. */
export class Pages<Name extends string, Answer extends Paged & Record<Name, unknown[]>> extends Source<Answer> {
  constructor(
    readonly list: Name,
    pathNow: () => string,
  ) {
    super(pathNow);
  }

  /** The button for the next page, which belongs just after the rows. */
  more(): View {
    const press = async ({ currentTarget }: Event): Promise<void> => {
      const rows = (currentTarget as Element).previousElementSibling;
      const count = this.value![this.list].length;
      await this.take(this.#extend(this.path, this.value!));
      (rows?.children[count] as HTMLElement | undefined)?.focus();
    };
    return when(this.value?.next, () => html`<button class="button more" @click=${press}>${say('more')}</button>`);
  }

  /** As many rows as are on show. */
  protected override async fetch(): Promise<Answer> {
    const [path, count] = [this.path, this.value?.[this.list].length ?? 0];
    let answer = await super.fetch();
    while (answer.next && answer[this.list].length < count) answer = await this.#extend(path, answer);
    return answer;
  }

  async #extend(path: string, answer: Answer): Promise<Answer> {
    const page = await ask<Answer>('GET', withQuery(path, { after: answer.next }));
    return { ...answer, next: page.next, [this.list]: [...answer[this.list], ...page[this.list]] };
  }
}
