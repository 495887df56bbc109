// Does something at the arcade, shows the result, and offers the way back.
import { refusalOf } from '../line/api.ts';
import { tell } from '../ui/notice.ts';
import { keepPlace } from '../ui/redraw.ts';
import { refresh } from '../ui/source.ts';
import { explain, say } from '../ui/words.ts';

export interface Outcome {
  said: string;
  undo?: Act;
}

export type Act = () => Promise<Outcome>;

/** For a form, which shows a refusal in its own way. */
export async function carryOut(act: Act): Promise<void> {
  const goBack = keepPlace();
  const { said, undo } = await act();
  await refresh();
  tell({ text: said, goBack, offer: undo && { label: say('undo'), take: () => perform(undo) } });
}

let queue: Promise<unknown> = Promise.resolve();

/** Acts reach the arcade in the order of their presses. */
export async function perform(act: Act): Promise<void> {
  const goBack = keepPlace();
  try {
    await carryOut(() => (queue = queue.then(act, act)) as Promise<Outcome>);
  } catch (problem) {
    const refusal = refusalOf(problem);
    // Someone else may have changed what the screen shows.
    if (!refusal.mayPass) await refresh();
    const offer = refusal.mayPass ? { label: say('tryAgain'), take: () => perform(act) } : undefined;
    tell({ text: explain(refusal), isBad: true, goBack, offer });
  }
}
