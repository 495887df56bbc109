// What surrounds every screen: the board, and the top and bottom bars.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { SlotName } from '../contract/types.ts';
import { track } from '../phases/referee.ts';
import type { Session } from '../phases/session.ts';
import { directionOf } from '../text/language.ts';
import { finalScore, resultTitle } from '../text/phrases.ts';
import { errorCard, pauseDialog, resultDialog } from './dialogs.ts';
import { home } from './home.ts';
import { button, chip, Icon, icon, picker, show } from './parts.ts';
import { playScreen, topBar, watchScreen } from './play.ts';

const SCREENS = {
  loading: () => nothing,
  home,
  ready: playScreen,
  playing: playScreen,
  paused: pauseDialog,
  result: resultDialog,
  watching: watchScreen,
  error: errorCard,
};

export function frame(session: Session): TemplateResult {
  const { table, controls } = session;
  const { picture, layout } = session.projector;
  const { words, link, phase, inRound, result } = table;
  const hasHud = inRound || phase === 'watching';
  const language = words.chooseLanguage();
  // A font may come in pieces, each loaded when a letter needs it.
  picture.palette.probes.dataset.sample = link.get('sponsor') ?? '';
  return html`<div
    part="frame"
    class="frame"
    data-screen=${hasHud ? 'round' : phase}
    data-theme=${link.get('theme')}
    lang=${language}
    dir=${directionOf(language)}
    tabindex=${inRound ? 0 : -1}
    role=${inRound ? 'application' : 'group'}
    aria-label=${words.say('title')}
    @focusout=${(event: FocusEvent) => isOurs(session, event.relatedTarget) || session.pause()}
    @click=${{ handleEvent: (event: Event) => slotClick(session, event), capture: true }}
  >
    <div part="board" class="board">${picture.stage.holder}${picture.palette.probes}</div>
    <div part="header" class="bar">
      <slot name="header-logo" ?inert=${inRound}></slot>
      ${hasHud ? topBar(session) : show(table.dealt, () => settings(session, language))}
      <slot name="host-controls"></slot>
    </div>
    <div class="screen">${layout.clearing}${SCREENS[phase](session)}</div>
    <div part="footer" class="foot">
      ${show(link.save.refused, () => chip(words.say('notSaving'), 'accent'))}
      <slot name="footer-logo" ?inert=${inRound}></slot>
    </div>
    <div
      class="unseen"
      role="status"
      .textContent=${result ? `${resultTitle(table)}. ${words.say('score')} ${finalScore(table)}` : ''}
    ></div>
    ${controls.shield.menus}${controls.shield.spot}${controls.pointers.corners.marks}
  </div>`;
}

function settings(session: Session, language: string): TemplateResult {
  const { words, link } = session.table;
  const muted = link.get('muted');
  const toggleSound = (): void => {
    link.choose('muted', !muted);
    session.wakeSound();
  };
  return html`<div class="tools">
    ${button({ content: icon(muted ? Icon.Muted : Icon.Sound), click: toggleSound, part: 'sound', label: words.say('sound'), pressed: !muted })}
    ${picker({ part: 'language', label: words.say('language'), options: words.choices, value: language, pick: (code) => link.choose('locale', code) })}
  </div>`;
}

/** Slotted content is the host's, though its events pass through the frame. */
function isOurs({ table: { host } }: Session, target: EventTarget | null): boolean {
  return host.shadowRoot!.contains(target as Node | null);
}

function slotClick(session: Session, event: Event): void {
  const path = event.composedPath() as Element[];
  const slot = path.find((node) => node.localName === 'slot' && isOurs(session, node)) as HTMLSlotElement | undefined;
  if (!slot || !path.slice(0, path.indexOf(slot)).some((node) => node.localName === 'a')) return;
  session.pause();
  track(session.table.link, 'slot_click', { slot: slot.name as SlotName });
}
