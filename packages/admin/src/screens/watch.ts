// Plays a run back in its game, whose script is fetched only now.
import { html } from 'lit';
import { BASE, Refusal } from '../line/api.ts';
import type { Game, Run } from '../line/types.ts';
import { theme } from '../ui/looks.ts';
import { backLink, button, caveat, link, note, tag, title, when } from '../ui/parts.ts';
import { redraw, type View } from '../ui/redraw.ts';
import type { Screen } from '../ui/route.ts';
import { Source, trouble, waiting } from '../ui/source.ts';
import { language, say } from '../ui/words.ts';
import { fineButton } from './flags.ts';
import { banButton, gameAndDay, hideButton, reasons, runTags, wantsLook } from './runs.ts';

type Recorded = Run & { replay: string };

interface GameElement extends HTMLElement {
  watch(replay: string): void;
}

/** The full script has every language. */
function loadGame(game: Game): Promise<unknown> {
  if (customElements.get(`og-${game}`)) return Promise.resolve();
  const script = Object.assign(document.createElement('script'), { src: `${BASE}og-${game}.full.js` });
  return new Promise((resolve) => {
    script.onload = () => resolve(customElements.whenDefined(`og-${game}`));
    script.onerror = resolve;
    document.head.append(script);
  });
}

export function watchScreen(id: string): Screen {
  const source = new Source<Recorded>(() => `admin/runs/${id}`);
  let element: GameElement | undefined;
  let state: 'new' | 'loading' | 'cut' | 'playing' | 'over' | 'broken' = 'new';

  const become = (next: typeof state): void => void ((state = next), redraw());

  async function start({ game, replay }: Recorded): Promise<void> {
    state = 'loading';
    await loadGame(game);
    if (!customElements.get(`og-${game}`)) return become('cut');
    element = Object.assign(document.createElement(`og-${game}`) as GameElement, {
      recording: 'off',
      muted: true,
      inert: true,
    });
    element.addEventListener('og-phase', (event) => {
      const { phase, previous } = (event as CustomEvent<{ phase: string; previous: string }>).detail;
      if (phase === 'watching') become('playing');
      else if (previous === 'watching') become('over');
    });
    element.addEventListener('og-error', () => become('broken'));
    become('playing');
    element.watch(replay);
  }

  /** The game is only a picture here: its own buttons would start a round. */
  function stage(run: Recorded): View {
    if (state === 'new') void start(run);
    if (state === 'cut') return trouble(new Refusal('offline'), () => start(run));
    if (state === 'broken') return note(say('cannotWatch'), 'bad');
    if (!element) return waiting();
    Object.assign(element, { locale: language, theme: theme() });
    return html`<div class="stage ${state}">
      ${element}${when(state === 'over', () => html`<p>${say('runOver')}</p>`)}
    </div>`;
  }

  const details = (run: Recorded): View =>
    html`${stage(run)}
      <div class="actions">
        ${button(say('watchAgain'), () => element?.watch(run.replay), { icon: 'play' })}
        ${when(wantsLook(run) && !run.isHidden, () => fineButton(run))}${hideButton(run)}${banButton(run.player)}
        ${link(say('playersPage'), `#/players/${run.player.id}`, { icon: 'players' })}
      </div>
      ${when(run.flags.length, () => html`<div class="card">${reasons(run)}</div>`)} ${caveat()}`;

  return () => {
    const run = source.read();
    const about =
      run &&
      html`${gameAndDay(run)} · ${say('points', run.score)} ${runTags(run)}
      ${when(run.player.isBanned, () => tag(say('banned'), 'bad', 'ban'))}`;
    const back = run?.flags.length
      ? backLink(say('flags'), '#/flags')
      : backLink(say('boards'), run ? `#/boards?game=${run.game}&day=${run.day}` : '#/boards');
    return html`${back}${title(run?.player.name ?? say('watch'), about)}${source.view(details)}`;
  };
}
