// What surrounds every screen: the board, the top and bottom bars, and the listeners that all input passes through.
import { html, nothing, type TemplateResult } from 'lit';
import { Action } from '../controls.ts';
import { track } from '../referee.ts';
import type { Session } from '../session.ts';
import { resultTitle } from '../text/phrases.ts';
import { LANGUAGE_NAMES } from '../text/words.ts';
import type { SlotName } from '../types.ts';
import { errorCard, pauseDialog, resultDialog } from './dialogs.ts';
import { home } from './home.ts';
import { button, chip, Icon, icon, show } from './parts.ts';
import { hud, playScreen } from './play.ts';

const SCREENS = {
  loading: () => nothing,
  home,
  ready: playScreen,
  playing: playScreen,
  paused: pauseDialog,
  result: resultDialog,
  error: errorCard,
};

export function frame(session: Session): TemplateResult {
  const { words, link, projector, picture, controls, phase, inRound, result } = session;
  const { language } = words;
  return html`<div
    part="frame"
    class="frame ${inRound ? 'round' : phase} ${projector.layout.classes} ${link.get('theme')}"
    lang=${language}
    tabindex=${inRound ? 0 : -1}
    role=${inRound ? 'application' : 'group'}
    aria-label=${words.say('title')}
    @keydown=${(event: KeyboardEvent) => keyDown(session, event)}
    @keyup=${(event: KeyboardEvent) => controls.keyboard.up(event)}
    @focusout=${(event: FocusEvent) => isOurs(session, event.relatedTarget) || session.pause()}
    @contextmenu=${(event: Event) => contextMenu(session, event)}
    @pointermove=${projector.loop.wake}
    @pointerdown=${(event: PointerEvent) => pointerDown(session, event)}
    @pointerup=${(event: PointerEvent) => pointerUp(session, event)}
    @pointercancel=${(event: PointerEvent) => controls.pointerEnd(event)}
    @click=${{ handleEvent: (event: Event) => slotClick(session, event), capture: true }}
  >
    <div
      part="board"
      class="board"
      @pointerdown=${(event: PointerEvent) => session.inRound && controls.boardDown(event)}
      @pointermove=${(event: PointerEvent) => controls.boardMove(event)}
    >
      ${picture.stage.holder}${picture.palette.probes}
    </div>
    <div part="header" class="bar">
      <slot name="header-logo"></slot>
      ${inRound ? hud(session) : show(session.dealt, () => settings(session, language))}
      <slot name="host-controls"></slot>
    </div>
    <div class="screen">${projector.layout.clearing}${SCREENS[phase](session)}</div>
    <div part="footer" class="foot">
      ${show(link.save.refused, () => chip(words.say('notSaving'), 'accent'))}
      <slot name="footer-logo"></slot>
    </div>
    <div class="unseen" role="status">
      ${result && `${words.say(resultTitle(result))}. ${words.say('score')} ${result.round.score}`}
    </div>
  </div>`;
}

function settings(session: Session, language: string): TemplateResult {
  const { words, link } = session;
  const muted = link.get('muted');
  const names = words.added ? { ...LANGUAGE_NAMES, [words.added]: words.added.toUpperCase() } : LANGUAGE_NAMES;
  const toggleSound = (): void => {
    link.choose('muted', !muted);
    session.wakeSound();
  };
  return html`<div class="tools">
    ${button({ content: icon(muted ? Icon.Muted : Icon.Sound), click: toggleSound, part: 'sound', label: words.say('sound'), pressed: !muted })}
    <select
      part="language"
      aria-label=${words.say('language')}
      @change=${(event: Event) => link.choose('locale', (event.target as HTMLSelectElement).value)}
    >
      ${Object.entries(names).map(
        ([code, name]) => html`<option value=${code} lang=${code} .selected=${code === language}>${name}</option>`,
      )}
    </select>
  </div>`;
}

/** Slotted content is the host's, though its events pass through the frame. */
function isOurs({ host }: Session, target: EventTarget | null): boolean {
  return host.shadowRoot!.contains(target as Node | null);
}

function keyDown(session: Session, event: KeyboardEvent): void {
  const { controls, inRound } = session;
  if (!isOurs(session, event.target)) return;
  session.projector.loop.wake();
  if (inRound) session.wakeSound();
  // Space belongs to a button that the player has tabbed to.
  const forButton = event.code === 'Space' && event.target !== event.currentTarget;
  const action = controls.keyboard.down(event, inRound && !forButton);
  if (action === Action.Pause) session.pause(true);
  else if (action) controls.press(action);
}

function contextMenu({ controls, inRound }: Session, event: Event): void {
  // A thumb that holds still isn't asking for a menu. A real menu swallows key-ups.
  if (inRound && controls.touching) event.preventDefault();
  else controls.releaseAll();
}

function buttonOf(session: Session, { target }: Event): HTMLElement | null {
  return isOurs(session, target) ? (target as Element).closest('button:not(.action)') : null;
}

function pointerDown(session: Session, event: PointerEvent): void {
  const { controls } = session;
  controls.touching = event.pointerType !== 'mouse';
  if (!event.isPrimary) controls.secondFingerOn = buttonOf(session, event);
  session.projector.loop.wake();
}

function pointerUp(session: Session, event: PointerEvent): void {
  const { controls } = session;
  const button = buttonOf(session, event);
  controls.pointerEnd(event);
  if (session.inRound) session.wakeSound();
  // A second finger gets no click of its own.
  if (!event.isPrimary && button === controls.secondFingerOn) button?.click();
}

function slotClick(session: Session, event: Event): void {
  const path = event.composedPath() as Element[];
  const slot = path.find((node) => node instanceof HTMLSlotElement && isOurs(session, node)) as
    HTMLSlotElement | undefined;
  if (!slot || !path.slice(0, path.indexOf(slot)).some((node) => node.localName === 'a')) return;
  session.pause();
  track(session.link, 'slot_click', { slot: slot.name as SlotName });
}
