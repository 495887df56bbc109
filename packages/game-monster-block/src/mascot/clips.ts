// Finds a mascot's clips by their names.
import type { MascotClips } from '../types.ts';

export const PARTS = ['stand', 'run', 'strike'] as const;

/** For each part, the words that name its clip, the likeliest first. */
const WORDS = [
  [/idle/, /stand(?!ing\s\w)|breath|survey|wait|\brest\b|look/],
  [/\brun|sprint|jog|gallop/, /walk|march|crawl|swim|\b(trot|move|fly|(?<!hip\s)hop)/],
  [/claw|swipe|slash|punch|bite/, /attack|strike|melee|chop|swing|smash/, /kick|butt\b|throw/],
];
/** What makes a clip a special case of its part. */
const ODD =
  /back|left|right|strafe|jump|\b(sit|lie)|crouch|swim|block|react|dea(d|th)|shoot|gun|hold|carry|\bto\b|\bup\b/;

/** Gives each part's clip, or -1, and a complaint if the host has named one that isn't there. */
export function chooseClips(names: string[], asked: MascotClips = {}): [clips: number[], complaint?: string] {
  // "Armature|Running_A|baselayer" and "preset:fastRun" become "running a" and "fast run".
  const plain = names.map(
    (name) =>
      name
        .slice(-99)
        .replace(/[_\d]|(?<=[a-z])(?=[A-Z])/g, ' ')
        .toLowerCase()
        .split(/[|:]/)
        .findLast((part) => WORDS.some((words) => words.some((word) => word.test(part)))) ?? '',
  );
  let complaint;
  const clips = PARTS.map((part, at) => {
    const name = asked[part]?.trim();
    const named = names.findIndex((each) => each.trim().toLowerCase() === name?.toLowerCase());
    if (named >= 0 || name === '') return named;
    if (name)
      complaint = `mascotClips must name the mascot's clips, and it has no "${name}". It has: ${`${names}`.slice(0, 2000) || 'none'}`;
    // Of those that fit, the shortest name is the plainest clip.
    let [best, least] = [-1, Infinity];
    plain.forEach((each, clip) => {
      const rank = WORDS[at]!.findIndex((word) => word.test(each));
      const cost = (rank + 3 * +ODD.test(each)) * 100 + each.length;
      if (rank >= 0 && cost < least) [best, least] = [clip, cost];
    });
    return best;
  });
  // A file's one clip, by any other name, is what it does all the time.
  if (names.length === 1 && Math.max(...clips) < 0 && !('stand' in asked)) clips[0] = 0;
  return [clips, complaint];
}
