// What can stand between a press and the screen that it leads to: a question to the player, and the host's approval.
import type { Current } from './current.ts';
import { Step } from '../planning/plan.ts';

export class Gate {
  /** Goes on, if the player agrees to leave a ranked round. */
  leave?: () => void;
  /** The step that the host is being asked about. */
  awaited?: Step;
  readonly #current: Current;
  /** Counts the times that what was waiting has been dropped. */
  #dropped = 0;

  constructor(current: Current) {
    this.#current = current;
  }

  /** Goes on at once, unless that would leave a ranked round. Says whether the player must be asked. */
  confirm(then: () => void): boolean {
    const { plan, inRound, phase, element, isOpen } = this.#current;
    if (!plan.ranked || isOpen || !(inRound || phase === 'paused')) return (then(), false);
    this.drop();
    this.leave = () => {
      this.drop();
      element.focus();
      then();
    };
    return true;
  }

  /** With no `approve`, it goes on at once. */
  async approve(step: Step, then: () => void): Promise<void> {
    const { host, plan, element, isOutdated, hasDayTurned, isEased } = this.#current;
    const [approve, dropped] = [host.get('approve'), this.#dropped];
    if (!approve) return then();
    if (this.awaited !== undefined) return;
    this.awaited = step;
    element.requestUpdate();
    // Past midnight, Retry leads to a daily page's new day. Elsewhere, or in a challenge, it is of the day before.
    const canRank = hasDayTurned
      ? step === Step.LeaveChallenge || !plan.challenge
      : plan.canRank && (!isOutdated || host.get('seed') !== undefined);
    let answer;
    try {
      answer = await approve({ ranked: step !== Step.NewBlock && canRank && !isEased && host.get('attempts')! > 0 });
    } catch {
      answer = false;
    }
    if (dropped !== this.#dropped) return;
    this.drop();
    if (answer !== false) then();
  }

  /** The player has done something else, so a late answer must start nothing. */
  drop(): void {
    this.#dropped++;
    this.leave = this.awaited = undefined;
    this.#current.element.requestUpdate();
  }
}
