// The clip: a video of the round, with its score and its sound, to save or share. Only the full script has it.
import { html, type TemplateResult } from 'lit/html.js';
import { CommonCue, CommonGauge } from '../../../generated/bridge.ts';
import { oneOf } from '../../contract/inputs.ts';
import type { Gauges } from '../../engine/readout.ts';
import { type Feature, type Hooks, type Kit, Place } from '../../kit.ts';
import { swallow } from '../../page/window.ts';
import type { Words } from '../../text/words.ts';
import { meter } from '../../views/hud.ts';
import { button, text } from '../../views/parts.ts';
import { fileButtons, outboxes } from '../sharing/outbox.ts';
import styles from './clip.css';
import { Film, Status } from './film.ts';
import { TEXTS } from './text.ts';

interface ClipOptions<Key extends string> {
  /** For rounds that can outlast a clip: each is cut into reels of this length, and the best is kept. */
  reelMs?: number;
  /** What follows the title in the clip. Without it, how much of the goal is done. */
  caption?(gauges: Gauges, words: Words<Key>): string;
}

/** It needs `sharing`. */
export function clip<Key extends string = never>(options: ClipOptions<Key> = {}): Feature<unknown, Key> {
  return { inputs: { recording: oneOf('on', 'off') }, styles, join: (kit) => join(kit, options) };
}

function join<Key extends string>(kit: Kit<Key>, { reelMs = Infinity, caption }: ClipOptions<Key>): Hooks {
  const { host, words } = kit;
  const { tables } = kit.game.languages;
  for (const [code, texts] of Object.entries(TEXTS)) if (!tables[code]!.includes(texts)) tables[code]!.push(texts);

  const { pacer } = kit.projector.picture;
  let film: Film | undefined;
  /** This machine can't film and play at once. */
  let isTooSlow = false;
  // The player's picture comes before the clip.
  pacer.relieve = () => {
    if (host.get('quality') !== 'auto' || film?.status !== Status.Rolling) return false;
    film.defer();
    return (isTooSlow = true);
  };

  const titled = (gauges: Gauges): string =>
    `${words.say('title')} · ${caption?.(gauges, words) ?? `${gauges[CommonGauge.Done]}/${gauges[CommonGauge.Goal]}`}`;

  function offer(natively: boolean): unknown {
    const [own, outbox] = [film!, outboxes.get(kit)!];
    if (own.file)
      return outbox.offer(
        'clip',
        natively,
        () => own.file!,
        () => outbox.tell('clipHint'),
      );
    outbox.tell();
    // A share sheet opens only in a press, which is over by then.
    own.filmReplay(() => own === film && (natively ? outbox.tell('clipReady') : offer(false)));
  }

  return {
    planned: () => (film = new Film(kit, reelMs)),
    frame(cues, gauges) {
      if (cues & CommonCue.Started && kit.inRound && host.get('recording') === 'on') {
        if (host.get('quality') === 'auto' && (isTooSlow || pacer.step)) film!.defer();
        else film!.start();
      }
      film!.follow(cues, gauges);
    },
    drawn: (canvas, ms) => kit.phase === 'paused' || film?.addFrame(canvas, ms, titled),
    entered() {
      film?.setPaused(kit.phase === 'paused');
      if (kit.phase === 'result') film!.roundEnded();
    },
    changed() {
      if (!film || host.get('recording') === 'on') return;
      film.drop();
      if (film.status === Status.Deferred) film.status = Status.None;
    },
    rested: () => kit.phase === 'result' && film!.drop(),
    stopped: () => film?.drop(),
    views: {
      [Place.Share]() {
        const { status, rerun } = film!;
        const isWaiting = !!rerun || status === Status.Coming || status === Status.Failed;
        return status ? fileButtons(kit, 'clip', offer, isWaiting, status === Status.Failed ? 'gone' : '') : '';
      },
      [Place.Notice]: () => film!.rerun && filming(words, film!.rerun.progress, () => film!.drop()),
    },
  };
}

function filming(words: Words, progress: number, stop: () => void): TemplateResult {
  const stopOnEscape = (event: KeyboardEvent): void => {
    if (event.code !== 'Escape') return;
    swallow(event);
    stop();
  };
  return html`<div class="rerun" @keydown=${stopOnEscape}>
    ${text(words.say('filming'))}${button({ content: words.say('stop'), click: stop })}${meter(progress)}
  </div>`;
}
