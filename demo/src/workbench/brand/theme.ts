// Makes a theme from a logo's pixels. It works in Oklch, where lightness can change and leave the hue alone.
import { clampChroma, formatHex, modeLrgb, modeOklch, modeRgb, useMode, wcagContrast } from 'culori/fn';
import type { Values } from '../presets.ts';

useMode(modeRgb);
useMode(modeLrgb);
const oklch = useMode(modeOklch);

interface Tone {
  l: number;
  c: number;
  h: number;
}

/** WCAG AA, for text of any size. */
const CONTRAST = 4.5;
/** With less chroma a colour is a grey, and with more it glares. */
const [GREY, GLARE] = [0.035, 0.21];
/** Hues that are fewer degrees apart are one colour. */
const KIN = 30;
/** Fewer of the logo's pixels than this share are a speck, or a JPEG's noise. */
const SPECK = 0.01;
/** For a logo that is all black, white or grey: slate, and a warm yellow. */
const NEUTRAL: [Tone, Tone] = [
  { l: 0.33, c: 0.025, h: 260 },
  { l: 0.88, c: 0.13, h: 90 },
];

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
const hex = (tone: Tone): string => formatHex(clampChroma({ mode: 'oklch', ...tone }, 'oklch'));
const areKin = (a: Tone, b: Tone): boolean => Math.abs(((a.h - b.h + 540) % 360) - 180) < KIN;

/** The logo's colours, one to a hue, the most striking first. */
function tonesOf(pixels: ArrayLike<number>): Tone[] {
  const counts = new Map<number, number>();
  let total = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3]! < 128) continue;
    const rgb = (pixels[at]! << 16) | (pixels[at + 1]! << 8) | pixels[at + 2]!;
    counts.set(rgb, (counts.get(rgb) ?? 0) + 1);
    // A white ground is no part of the logo.
    if ((rgb & 0xf0f0f0) !== 0xf0f0f0) total++;
  }
  const found = [...counts].map(([rgb, count]) => {
    const { l, c, h = 0 } = oklch(`#${rgb.toString(16).padStart(6, '0')}`)!;
    return { tone: { l, c, h }, count, weight: count * c ** 2 };
  });

  const families: typeof found = [];
  for (const each of found.filter(({ tone }) => tone.c > GREY).sort((a, b) => b.weight - a.weight)) {
    const family = families.find(({ tone }) => areKin(tone, each.tone));
    if (!family) families.push(each);
    else Object.assign(family, { count: family.count + each.count, weight: family.weight + each.weight });
  }
  return families
    .filter(({ count }) => count >= total * SPECK)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tone }) => ({ ...tone, c: Math.min(tone.c, GLARE) }));
}

/** A ground and the text for it. The ground's lightness moves only as far as the text needs. */
function legible(tone: Tone, ink: string): [ground: string, text: string] {
  const text = wcagContrast(hex(tone), '#ffffff') > wcagContrast(hex(tone), ink) ? '#ffffff' : ink;
  let { l } = tone;
  while (wcagContrast(hex({ ...tone, l }), text) < CONTRAST) l += text === ink ? 0.005 : -0.005;
  return [hex({ ...tone, l }), text];
}

/** `pixels` are red, green, blue and alpha bytes. */
export function themeFrom(pixels: ArrayLike<number>, isDark = false): Values {
  const tones = tonesOf(pixels);
  const [first, second = { ...first!, l: 0.88, c: first!.c / 3 }] = (tones.length ? tones : NEUTRAL) as [Tone, Tone?];
  /** The hue of `tone`, with no more chroma than it has. */
  const shade = (tone: Tone, l: number, c: number): string => hex({ l, c: Math.min(c, tone.c), h: tone.h });
  // Paper looks best with the warmer of the two.
  const warmth = ({ h }: Tone): number => Math.cos(((h - 75) * Math.PI) / 180);
  const paper = isDark || warmth(first) >= warmth(second) ? first : second;

  const ink = shade(first, 0.24, 0.045);
  const text = isDark ? shade(first, 0.96, 0.015) : ink;
  const [primary, onPrimary] = legible({ ...first, l: clamp(first.l, isDark ? 0.55 : 0.3, 0.86) }, ink);
  const [accent, onAccent] = legible({ ...second, l: clamp(second.l, 0.78, 0.9), c: Math.min(second.c, 0.16) }, ink);
  return {
    '--og-bg': shade(paper, isDark ? 0.22 : 0.95, 0.024),
    '--og-surface': shade(paper, isDark ? 0.3 : 0.987, isDark ? 0.035 : 0.008),
    '--og-text': text,
    '--og-primary': primary,
    '--og-accent': accent,
    '--og-game-on-primary': onPrimary,
    '--og-game-on-accent': onAccent,
    '--og-game-line': `${text}29`,
    // Scenery alone is tinted, and nothing that a player must tell apart by its colour.
    '--og-game-sponsor': accent,
    '--og-game-wall-1': shade(first, 0.66, 0.14),
    '--og-game-wall-2': shade(second, 0.79, 0.13),
    '--og-game-wall-4': shade(first, 0.8, 0.08),
    '--og-game-roof': shade(first, 0.58, 0.11),
    '--og-game-wall': shade(second, 0.83, 0.07),
    '--og-game-rim': shade(first, 0.6, 0.09),
  };
}
