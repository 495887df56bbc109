// Random rounds of more than one kind, which reach Rust as `Deal::edition`. Levels always have the first.
import { oneOf, setting } from '../contract/inputs.ts';
import { type Feature, type Hooks, type Kit, Place } from '../kit.ts';
import { Source, Step } from '../planning/plan.ts';
import { goButton } from '../views/menus.ts';
import { show } from '../views/parts.ts';
import { choiceRow } from './choice.ts';

function askBy({ host }: Kit, input: string, names: readonly string[], isFree?: boolean): Hooks['ask'] {
  return (ask) => {
    ask.editions = names;
    ask.isEditionFree = isFree && ask.attempts === undefined;
    ask.edition = names.indexOf(host.get(input) as string);
  };
}

/** The host chooses, by `edition`. Otherwise a daily page has the last, and any other the first. */
export function editions(names: readonly string[]): Feature {
  return {
    inputs: { edition: { ...oneOf(...names), follow: (get) => names.at(get('daily') ? -1 : 0) } },
    join: (kit) => ({ ask: askBy(kit, 'edition', names), ended: () => ({ edition: kit.edition }) }),
  };
}

/** The player chooses too, at home. `role` is the input's name. It is a key of the texts, and so is each edition. */
export function editionChoice(role: string, names: readonly string[]): Feature {
  return {
    inputs: { [role]: { ...setting(oneOf(...names)), fixedBy: 'attempts' } },
    join: (kit) => ({
      ask: askBy(kit, role, names, true),
      ended(result) {
        result.edition = kit.words.say(kit.edition as never);
      },
      views: {
        // Attempts are the host's to count, on the edition that it names.
        [Place.Choices]() {
          const { source, day, ranked } = kit.plan;
          if (ranked !== undefined) return;
          if (source === Source.Own) return choiceRow(kit, role, names, (name) => name);
          // A link to the day's round names its edition, which the player needn't keep to.
          return show(source === Source.Link && day, () => goButton(kit, role as never, Step.LeaveChallenge, 'home'));
        },
      },
    }),
  };
}
