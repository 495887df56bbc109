// The ways in: a password, or an invitation.
import { html } from 'lit';
import { ask, type Refusal, refusalOf } from '../line/api.ts';
import type { Session } from '../line/types.ts';
import { check, Form } from '../ui/form.ts';
import { button, note, title, when } from '../ui/parts.ts';
import { redraw } from '../ui/redraw.ts';
import type { Screen } from '../ui/route.ts';
import { trouble, waiting } from '../ui/source.ts';
import { explain, say } from '../ui/words.ts';

export const SHORTEST_PASSWORD = 10;

export const faultOfPassword = (password: string): string | false =>
  [...password].length < SHORTEST_PASSWORD && say('passwordHint', SHORTEST_PASSWORD);

export function signInScreen(hasLapsed: boolean, enter: (session: Session) => unknown): Screen {
  const form = new Form(
    async ({ name = '', password }) => {
      check({ name: !name.trim() && say('needed'), password: !password && say('needed') });
      enter(await ask('POST', 'admin/sign-in', { name: name.trim(), password }));
    },
    (refusal) => refusal.reason === 'wrong-password' && ['password', explain(refusal)],
  );
  return () => {
    const fields = [
      form.field('name', say('yourName'), { autocomplete: 'username' }),
      form.field('password', say('password'), { type: 'password', autocomplete: 'current-password' }),
    ];
    return html`${title(say('signIn'))}${when(hasLapsed, () => note(say('lapsed')))}${form.view(fields, say('signIn'))}
      <details>
        <summary>${say('forgot')}</summary>
        <p>${say('forgotCure', 'arcade invite')}</p>
      </details>`;
  };
}

export function joinScreen(secret: string, enter: (session: Session) => unknown, leave: () => unknown): Screen {
  /** It has a name if it renews a member's password. */
  let invitation: { name: string | null } | undefined;
  let refusal: Refusal | undefined;

  async function look(): Promise<void> {
    try {
      [invitation, refusal] = [await ask('POST', 'admin/invitation', { secret }), undefined];
    } catch (problem) {
      refusal = refusalOf(problem);
    }
    redraw();
  }
  void look();

  const form = new Form(
    async ({ name = '', password = '' }) => {
      check({ name: !name.trim() && say('needed'), password: faultOfPassword(password) });
      enter(await ask('POST', 'admin/join', { secret, name: name.trim(), password }));
    },
    (refusal) => {
      if (refusal.reason === 'name-taken') return ['name', explain(refusal)];
      if (refusal.field) return refusal.field === 'name' ? ['name', say('badName')] : ['password', say('badPassword')];
    },
  );

  return () => {
    const signIn = (tone: 'primary' | 'quiet'): unknown => button(say('havePassword'), leave, { tone });
    const isSpent = refusal && !refusal.mayPass;
    const name = invitation?.name;
    const fields = [
      form.field('name', say('yourName'), {
        autocomplete: 'username',
        value: name ?? '',
        isFixed: !!name,
        hint: say('yourNameHint'),
      }),
      form.field('password', say('newPassword'), {
        type: 'password',
        autocomplete: 'new-password',
        hint: say('passwordHint', SHORTEST_PASSWORD),
      }),
    ];
    return html`${title(say(isSpent ? 'spentLink' : 'welcome'), invitation && say(name ? 'renewAbout' : 'welcomeAbout'))}
    ${
      isSpent
        ? html`<p>${say('no.bad-invitation')}</p>
            <p>${say('forgotCure', 'arcade invite')}</p>
            ${signIn('primary')}`
        : refusal
          ? trouble(refusal, look)
          : invitation
            ? form.view(fields, say('join'), signIn('quiet'))
            : waiting()
    }`;
  };
}
