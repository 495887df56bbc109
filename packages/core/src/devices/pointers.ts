// Thumbs, pens and the mouse. A gesture that starts in a round, or on a shield, is claimed: none of its events reaches
// the page or the browser, so no carousel slides, no menu opens and no magnifier appears.
import type { ReactiveController } from 'lit';
import type { Owner } from '../page/component.ts';
import { frameOf, listen, swallow, targetOf, windowOf } from '../page/window.ts';
import { Button, type DeviceClient, isRound } from './client.ts';
import { Corners } from './corners.ts';
import type { Shield } from './shield.ts';
import { Stick } from './stick.ts';

const EVENTS =
  'pointerdown pointermove pointerup pointercancel touchstart touchmove touchend mousedown mousemove mouseup click auxclick dblclick contextmenu';

/** How long after a pointer lifts its click may still come. */
const CLICK_WITHIN_MS = 500;

export class Pointers implements ReactiveController {
  readonly stick = new Stick();
  readonly corners = new Corners();
  /** Where the mouse is held on the board, from 0 to 1 across it. Like a press, it is kept until `taken`. */
  mouse?: [x: number, y: number];
  /** Hears each event of the thumb that has the stick, before the stick follows it. */
  onStick?: (event: PointerEvent) => void;

  readonly #element: Owner;
  readonly #shield: Shield;
  readonly #client: DeviceClient;
  /** The claimed pointers that are down, each with any button that it holds. A button names its bit in `data-press`. */
  readonly #claimed = new Map<number, HTMLElement | null>();
  /** Touch, mouse and click events name no pointer, so they go the way of the last one to come down. */
  #lastWasClaimed = false;
  #liftedAt = 0;
  #mouseId?: number;
  #mouseUnused = false;
  /** The menu button that a second finger came down on. */
  #secondFingerOn?: HTMLElement | null;
  #unlistenWindow?: () => void;

  constructor(element: Owner, shield: Shield, client: DeviceClient) {
    this.#element = element;
    this.#shield = shield;
    this.#client = client;
    listen(element, EVENTS, this.#hear);
    element.addController(this);
  }

  hostConnected(): void {
    // An event that a script makes needn't leave the shadow root. Adding the same listener again does nothing.
    listen(this.#element.shadowRoot!, 'contextmenu touchstart', this.#hear);
  }

  /** The window hears before any of the page's elements. It is listened to only in a round, as that slows scrolling. */
  hostUpdated(): void {
    const element = this.#element;
    if (element.isConnected && isRound(this.#client.phase()))
      this.#unlistenWindow ??= listen(windowOf(element), EVENTS, this.#hear);
    else this.#leaveWindow();
  }

  hostDisconnected(): void {
    this.releaseAll();
    this.#claimed.clear();
    this.#leaveWindow();
  }

  #leaveWindow(): void {
    this.#unlistenWindow?.();
    this.#unlistenWindow = undefined;
  }

  get held(): number {
    let buttons = 0;
    for (const button of this.#claimed.values()) if (button) buttons |= +button.dataset.press!;
    return buttons;
  }

  taken(): void {
    this.stick.taken();
    this.#mouseUnused = false;
    if (this.#mouseId === undefined) this.mouse = undefined;
  }

  /** They stay claimed until they lift. */
  releaseAll(): void {
    for (const pointerId of this.#claimed.keys()) this.#release(pointerId);
  }

  readonly #hear = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    const target = targetOf(event);
    // Slotted content is the host's, though its events pass through the element.
    const isOurs = !!target.nodeType && this.#element.shadowRoot!.contains(target);
    if (type === 'pointerdown') this.#down(event, target, isOurs);
    let claimed;
    if (type.startsWith('pointer')) {
      claimed = this.#claimed.has(pointerId);
      if (isOurs) this.#client.wake(claimed && type === 'pointerup');
      if (pointerId === this.stick.pointerId) this.onStick?.(event);
      if (/up|cancel/.test(type)) this.#up(event, target);
      else if (claimed) this.#move(event);
    } else {
      // A click with no count is a key's or a script's, and a mouse that only hovers is nobody's.
      const isGesture = type === 'click' ? event.detail || event.pointerType : type !== 'mousemove' || event.buttons;
      const follows =
        this.#lastWasClaimed && (this.#claimed.size || event.timeStamp - this.#liftedAt < CLICK_WITHIN_MS);
      claimed = isOurs && isGesture && (follows || (/menu|touchstart/.test(type) && isRound(this.#client.phase())));
      // A switch may be pressed twice running.
      if (type === 'click' && isOurs && isGesture && !claimed && target.closest('button:not([aria-pressed])')) {
        this.#shield.coverSpot(...this.corners.place(event));
      }
    }
    if (claimed) swallow(event);
  };

  #down(event: PointerEvent, target: HTMLElement, isOurs: boolean): void {
    const { pointerId } = event;
    const shield = this.#shield;
    const button = isOurs ? target.closest('button') : null;
    this.#claimed.delete(pointerId);
    this.#lastWasClaimed = isOurs && (isRound(this.#client.phase()) || target.matches('.shield'));
    if (!event.isPrimary) this.#secondFingerOn = this.#lastWasClaimed ? null : button;
    if (!this.#lastWasClaimed) return;

    const frame = frameOf(this.#element)!;
    this.#claimed.set(pointerId, null);
    // A made-up event has no pointer to capture.
    if (event.isTrusted) frame.setPointerCapture(pointerId);
    if (isRound(this.#client.phase())) frame.focus({ preventScroll: true });
    if (target === shield.spot || event.button) return;
    const bit = +(button?.dataset.press ?? 0);
    if (bit === Button.Pause) {
      shield.coverSpot(...this.corners.place(event));
      return this.#client.pause(true);
    }
    shield.coverMenus();
    if (target === shield.menus) return;
    if (button) {
      this.#claimed.set(pointerId, button);
      button.toggleAttribute('data-held', true);
      this.#client.press(bit);
    } else if (event.pointerType === 'mouse') this.#mouseId = pointerId;
    else if (this.stick.pointerId === undefined) this.stick.start(pointerId, ...this.corners.place(event));
  }

  #move(event: PointerEvent): void {
    if (event.pointerId === this.stick.pointerId) this.stick.move(...this.corners.place(event));
    if (event.pointerId === this.#mouseId) this.pointAt(event);
  }

  pointAt(event: PointerEvent): void {
    const [x, y] = this.corners.share(event);
    this.mouse = [Math.max(0, x), y];
    this.#mouseUnused = true;
  }

  #up({ type, pointerId, isPrimary, timeStamp }: PointerEvent, target: HTMLElement): void {
    const button = this.#secondFingerOn;
    this.#liftedAt = timeStamp;
    // A thumb that lifts may be about to come down again.
    if (this.#claimed.get(pointerId) || pointerId === this.#mouseId) this.#shield.coverMenus();
    this.#release(pointerId);
    this.#claimed.delete(pointerId);
    // A second finger gets no click of its own.
    if (type === 'pointerup' && !isPrimary && button?.contains(target)) {
      this.#secondFingerOn = null;
      button.click();
    }
  }

  #release(pointerId: number): void {
    this.#claimed.get(pointerId)?.removeAttribute('data-held');
    this.#claimed.set(pointerId, null);
    if (pointerId === this.stick.pointerId) this.stick.release();
    if (pointerId !== this.#mouseId) return;
    this.#mouseId = undefined;
    if (!this.#mouseUnused) this.mouse = undefined;
  }
}
