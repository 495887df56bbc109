// The home screen with the example mascot and each awkward logo, and once more after its context has been lost.
import { asAddress, type Brand, dress, exampleLogo } from '../drive/branding.ts';
import { LOGOS, paintLogo } from '../drive/logos.ts';
import { exampleMascot } from '../example-brand/mascot.ts';
import type { Visitor } from './visitor.ts';

export async function brandPictures(visitor: Visitor): Promise<Buffer[]> {
  const { browser } = visitor;
  const pictures: Buffer[] = [];
  async function shoot(brand: Brand): Promise<void> {
    await browser.evaluate(() => host.game.replaceChildren());
    await browser.post('execute/sync', { script: `return (${dress})(host.game, arguments[0])`, args: [brand] });
    for (let frame = 0; frame < 3; frame++) await visitor.advance(100, true);
    pictures.push(await visitor.screenshot());
  }

  await visitor.mount(null);
  await shoot({ logo: exampleLogo(), mascot: asAddress(await exampleMascot()) });
  for (const name of LOGOS) await shoot({ logo: await browser.evaluate(paintLogo, name) });
  await browser.evaluate(() => {
    const canvas = host.game.shadowRoot!.querySelector<HTMLCanvasElement>('.board canvas')!;
    canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
  });
  await shoot({ logo: exampleLogo() });
  return pictures;
}
