// The small script has no logo, and says so to a page that puts one in the slot.
import type { Feature } from '../../kit.ts';

export const noLogo: Feature = {
  join: ({ host, element }) => ({
    entered: () =>
      host.set('logo', host.get('logo') ?? element.querySelector<never>(':scope>[slot=logo]') ?? undefined),
  }),
};
