// What surrounds every screen: the board, and the top and bottom bars.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { SlotName } from '../contract/types.ts';
import { type Kit, Place } from '../kit.ts';
import { directionOf } from '../page/language.ts';
import { resultTitle } from '../round/phrases.ts';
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

/** It hands each screen its part of the kit. */
export function frame(kit: Kit): TemplateResult {
  const { words, host, phase, inRound, result, controls } = kit;
  const { picture, layout } = kit.projector;
  kit.readout?.forget();
  const hasHud = inRound || phase === 'watching';
  const language = words.chooseLanguage();
  // A font may come in pieces, each loaded when a letter needs it.
  picture.palette.probes.dataset.sample = host.get('sponsor') ?? '';
  return html`<div
    part="frame"
    class="frame"
    data-screen=${hasHud ? 'round' : phase}
    data-theme=${host.get('theme')}
    lang=${language}
    dir=${directionOf(language)}
    tabindex=${inRound ? 0 : -1}
    role=${inRound ? 'application' : 'group'}
    aria-label=${words.say('title')}
    @focusout=${(event: FocusEvent) => isOurs(kit, event.relatedTarget) || kit.pause()}
    @click=${{ handleEvent: (event: Event) => slotClick(kit, event), capture: true }}
  >
    <div part="board" class="board">${picture.stage.holder}${picture.palette.probes}</div>
    <div part="header" class="bar">
      <slot name="header-logo" ?inert=${inRound}></slot>
      ${hasHud ? topBar(kit) : show(kit.dealt, () => tools(kit, language))}
      <slot name="host-controls"></slot>
    </div>
    <div class="screen">
      ${layout.clearing}${(kit.dealt && kit.view(Place.Screen).find(Boolean)) || SCREENS[phase](kit)}
    </div>
    <div part="footer" class="foot">
      ${show(host.save.refused, () => chip(words.say('notSaving'), 'accent'))}
      <slot name="footer-logo" ?inert=${inRound}></slot>
    </div>
    <div
      class="unseen"
      role="status"
      .textContent=${result ? `${resultTitle(kit)}. ${words.say('score')} ${result.score}` : ''}
    ></div>
    ${controls.shield.menus}${controls.shield.spot}${controls.pointers.corners.marks}
  </div>`;
}

function tools(shown: Pick<Kit, 'words' | 'host' | 'speaker' | 'view'>, language: string): TemplateResult {
  const { words, host, speaker } = shown;
  const muted = host.get('muted');
  const toggleSound = (): void => {
    host.choose('muted', !muted);
    speaker.unlock();
  };
  return html`<div class="tools">
    ${button({ content: icon(muted ? Icon.Muted : Icon.Sound), click: toggleSound, part: 'sound', label: words.say('sound'), pressed: !muted })}
    ${picker({ part: 'language', label: words.say('language'), options: words.choices, value: language, pick: (code) => host.choose('locale', code) })}
    ${shown.view(Place.Tools)}
  </div>`;
}

/** Slotted content is the host's, though its events pass through the frame. */
function isOurs({ element }: Kit, target: EventTarget | null): boolean {
  return element.shadowRoot!.contains(target as Node | null);
}

function slotClick(kit: Kit, event: Event): void {
  const path = event.composedPath() as Element[];
  const slot = path.find((node) => node.localName === 'slot' && isOurs(kit, node)) as HTMLSlotElement | undefined;
  if (!slot || !path.slice(0, path.indexOf(slot)).some((node) => node.localName === 'a')) return;
  kit.pause();
  kit.host.track('slot_click', { slot: slot.name as SlotName });
}
