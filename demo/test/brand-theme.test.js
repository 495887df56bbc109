// The theme that the workbench takes from a logo.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { themeFrom } from '../src/workbench/brand/theme.ts';

const PAIRS = [
  ['text', 'bg'],
  ['text', 'surface'],
  ['game-on-primary', 'primary'],
  ['game-on-accent', 'accent'],
];

const bytesOf = (hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
/** Takes so many pixels of each colour. */
const logoOf = (counts) =>
  Object.entries(counts).flatMap(([hex, count]) =>
    Array(count)
      .fill(bytesOf(hex.padEnd(9, 'f')))
      .flat(),
  );

/** By WCAG's own formula, apart from the library that the theme uses. */
function contrast(...colours) {
  const [dark, light] = colours
    .map((hex) => bytesOf(hex).map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    .sort((a, b) => a - b);
  return light / dark;
}

test('text has a contrast of 4.5 or more for any logo, in both themes', () => {
  const levels = ['00', '33', '66', '80', 'aa', 'dd', 'ff'];
  const colours = levels.flatMap((red) => levels.flatMap((green) => levels.map((blue) => `#${red}${green}${blue}`)));
  const logos = colours.flatMap((hex, at) => [{ [hex]: 1 }, { [hex]: 3, [colours[(at * 101) % colours.length]]: 2 }]);
  for (const logo of [{}, { '#ff000000': 4 }, ...logos]) {
    for (const isDark of [false, true]) {
      const theme = themeFrom(logoOf(logo), isDark);
      for (const value of Object.values(theme)) assert.match(value, /^#[\da-f]{6}(29)?$/);
      for (const pair of PAIRS) {
        const ratio = contrast(...pair.map((name) => theme[`--og-${name}`]));
        assert.ok(ratio >= 4.5, `${pair} is ${ratio} for ${JSON.stringify(logo)}`);
      }
    }
  }
});

test('the logo’s own colours are kept where text allows, and its ground and specks are passed over', () => {
  const theme = themeFrom(logoOf({ '#ffffff': 900, '#00ff0000': 900, '#1450a0': 200, '#f5c542': 40, '#ff00ff': 1 }));
  assert.deepEqual([theme['--og-primary'], theme['--og-accent']], ['#1450a0', '#f5c542']);
  assert.deepEqual(themeFrom(logoOf({ '#000000': 500, '#ff00ff': 1 })), themeFrom(logoOf({ '#ffffff': 9 })));
});
