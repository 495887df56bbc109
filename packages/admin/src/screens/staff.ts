// Who can use this page, and one's own password.
import { html } from 'lit';
import { carryOut, perform } from '../acts/act.ts';
import { ask, BASE } from '../line/api.ts';
import type { Named, Staff } from '../line/types.ts';
import { confirm } from '../ui/confirm.ts';
import { copyable } from '../ui/copy.ts';
import { check, Form } from '../ui/form.ts';
import { button, card, rows, tag, title, when } from '../ui/parts.ts';
import { focusOn, type View } from '../ui/redraw.ts';
import type { Screen } from '../ui/route.ts';
import { Source } from '../ui/source.ts';
import { moment, say } from '../ui/words.ts';
import { faultOfPassword, SHORTEST_PASSWORD } from './door.ts';
import { session } from './session.ts';

async function remove({ id, name }: Named): Promise<void> {
  if (!(await confirm(say('removeAsk', name), say('removeAbout'), say('remove')))) return;
  await perform(() => ask('DELETE', `admin/staff/${id}`).then(() => ({ said: say('did.remove', name) })));
}

const revoke = (id: string): Promise<void> =>
  perform(() => ask('DELETE', `admin/invitations/${id}`).then(() => ({ said: say('did.revoke') })));

function passwordCard(): Screen {
  const form = new Form(
    async ({ old, password = '' }, element) => {
      check({ old: !old && say('needed'), password: faultOfPassword(password) });
      await carryOut(() => ask('PUT', 'admin/password', { old, password }).then(() => ({ said: say('did.password') })));
      element.reset();
    },
    ({ reason, field }) =>
      reason === 'wrong-password' ? ['old', say('wrongOld')] : !!field && ['password', say('badPassword')],
  );
  return () => {
    const fields = [
      html`<input hidden autocomplete="username" value=${session.staff?.name ?? ''} />`,
      form.field('old', say('oldPassword'), { type: 'password', autocomplete: 'current-password' }),
      form.field('password', say('newPassword'), {
        type: 'password',
        autocomplete: 'new-password',
        hint: say('passwordHint', SHORTEST_PASSWORD),
      }),
    ];
    return card(say('changePassword'), form.view(fields, say('changePassword'), undefined, ''));
  };
}

export function staffScreen(): Screen {
  const source = new Source<Staff>(() => 'admin/staff');
  const password = passwordCard();
  /** The arcade keeps only a hash of each link, so these can't be shown on a later visit. */
  const secrets = new Map<string, string>();

  async function invite(member?: Named): Promise<void> {
    let made = '';
    await perform(async () => {
      const { id, secret } = await ask<{ id: string; secret: string }>('POST', 'admin/invitations', {
        for: member?.id,
      });
      secrets.set((made = id), secret);
      return { said: say('did.invite') };
    });
    if (made) focusOn(`[data-invitation="${made}"] button`);
  }

  const member = (each: Staff['staff'][number]): View =>
    html`<div class="who">
        <b><bdi>${each.name}</bdi> ${when(each.isYou, () => tag(say('you'), 'good'))}</b>
        <small>${say('joinedAt', moment(each.joinedAt))}</small>
      </div>
      ${when(
        !each.isYou,
        () =>
          html`<div class="actions">
            ${button(say('renew'), () => invite(each), { icon: 'key', about: each.name })}
            ${button(say('remove'), () => remove(each), { tone: 'danger', about: each.name })}
          </div>`,
      )}`;

  function invitation({ id, expiresAt, for: name }: Staff['invitations'][number]): View {
    const label = name ? say('linkFor', name) : say('linkForNew');
    return html`<div class="who"><b>${label}</b><small>${say('worksUntil', moment(expiresAt))}</small></div>
      <div class="actions">${button(say('revoke'), () => revoke(id), { about: label })}</div>
      ${when(
        secrets.has(id),
        () =>
          html`<div class="wide stack" data-invitation=${id}>
            <p>${say('linkAbout')}</p>
            ${copyable(`${BASE}admin/#invite=${secrets.get(id)}`, label)}
          </div>`,
      )}`;
  }

  return () =>
    html`${title(say('staff'), say('staffAbout'), button(say('invite'), invite, { icon: 'plus', tone: 'primary' }))}
    ${source.view(
      (all) =>
        html`${when(all.invitations.length, () =>
          card(
            say('invitations'),
            rows(all.invitations, ({ id }) => id, invitation),
          ),
        )}
        ${card(
          say('members'),
          rows(all.staff, ({ id }) => id, member),
        )}`,
    )}
    ${password()}`;
}
