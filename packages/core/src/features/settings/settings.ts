// The player's settings for hands, ears and pace, and what each does to the game. Only the full script has them.
import { FLAG, toNumber } from '../../contract/inputs.ts';
import type { Gauges } from '../../engine/readout.ts';
import { type Feature, type Hooks, type Kit, Place } from '../../kit.ts';
import { frameOf } from '../../page/window.ts';
import { addTexts, type Words } from '../../text/words.ts';
import { chip, show } from '../../views/parts.ts';
import { KeyMap, type KeyRow } from './keys.ts';
import { Panel, type Switch } from './panel.ts';
import styles from './settings.css';
import { TEXTS } from './text.ts';

const SLOW_SPEED = 0.7;
/** One-thumb play presses no more often than a thumb would. */
const PRESS_EVERY_MS = 200;

interface SettingsOptions<Round, Key extends string> {
  /** The actions that one-thumb play should press now. Without it, the game has no such setting. */
  oneThumb?(round: Round, gauges: Gauges): number;
  /** Keys to choose besides those of walking, the pause, and each action that has a label. */
  moreKeys?(words: Words<Key>): KeyRow[];
}

export function settings<Round, Key extends string = never>(
  options: SettingsOptions<Round, Key> = {},
): Feature<Round, Key> {
  return { styles, join: (kit) => join(kit, options) };
}

function join<Round, Key extends string>(
  kit: Kit<Key>,
  { oneThumb, moreKeys }: SettingsOptions<Round, Key>,
): Hooks<Round> {
  const { host, words, controls, projector, element } = kit;
  addTexts(kit.game.languages, TEXTS);
  const saved = (name: string): unknown => host.save.progress.extra[name];
  const isOn = (name: Switch): boolean => !!FLAG.parse(saved(name) ?? false);
  const volume = (): number => Math.min(Math.max(toNumber(saved('volume')) ?? 100, 0), 100);
  const keys = new KeyMap(kit, () => moreKeys?.(words) ?? []);
  const panel = new Panel(kit, keys, {
    hasOneThumb: !!oneThumb,
    isOn,
    volume,
    choose: (name, value) =>
      host.remember(name, value, () => {
        apply();
        if (name === 'slowPlay') kit.dealAgain();
      }),
  });
  /** Fixed as a round is dealt, so that no ranked round can be slowed from its pause. */
  let isSlow = false;
  let sincePressMs = 0;

  function apply(): void {
    kit.speaker.volume = volume() / 100;
    // A host that is being asked was told the other thing about the round's rank.
    if (!!kit.isEased !== (kit.isEased = isOn('slowPlay'))) kit.gate.drop();
    controls.gamepad.isStill = isOn('noRumble');
    keys.use(saved('keys'));
    projector.refresh();
  }
  element.addController({ hostUpdated: () => frameOf(element)?.toggleAttribute('data-left', isOn('leftHanded')) });
  /** A server's match goes at the server's pace. */
  const isSlowed = (): boolean => isSlow && !kit.isOneOff;
  const slowMark = (): unknown => show(isSlowed(), () => chip(words.say('slowPlay')));

  return {
    changed(name, newPlayer) {
      if (newPlayer) panel.close();
      if (name === 'state' || newPlayer) apply();
    },
    ask(ask) {
      isSlow = isOn('slowPlay') && !ask.watched;
      if (isSlow) ask.attempts &&= 0;
    },
    entered() {
      if (kit.phase !== 'home') panel.close();
      projector.speed = isSlowed() && kit.inRound ? SLOW_SPEED : 1;
    },
    frame(_, gauges, ms) {
      if (kit.isOneOff) projector.speed = 1;
      sincePressMs += ms * projector.speed;
      if (kit.phase !== 'playing' || !isOn('oneThumb') || sincePressMs < PRESS_EVERY_MS) return;
      const actions = oneThumb?.(kit.roundOf(gauges) as Round, gauges);
      if (!actions) return;
      controls.press(actions);
      sincePressMs = 0;
    },
    ended(result) {
      if (!isSlowed()) return;
      // Its replay would verify like any other, so a host that counts no attempts could rank it.
      result.replay = '';
      return { speed: SLOW_SPEED };
    },
    views: {
      [Place.Tools]: () => panel.opener(),
      [Place.Screen]: () => panel.view(),
      [Place.Briefing]: slowMark,
      [Place.Heading]: slowMark,
    },
  };
}
