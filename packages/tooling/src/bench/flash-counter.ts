// Counts flashes as WCAG 2.2 defines them for its success criterion 2.3.1. A picture of any size stands for a screen of
// 1024×768, on which a block of 341×256 is ten degrees of the visual field.

/**
 * The most flashes in any one second that over a quarter of a block made together. Over three fails. WCAG doesn't say how
 * near in time is together, so there are two readings. The stricter also takes in slow fades, and detail that moves fast.
 */
export interface Flashing {
  inOneFrame: number;
  within50Ms: number;
}

export interface Flashes {
  general: Flashing;
  red: Flashing;
}

export interface FlashCounter {
  /** Takes the next frame, as opaque sRGB with four bytes to a pixel. */
  add(pixels: ArrayLike<number>): void;
  readonly flashes: Flashes;
}

/** It is sent to the page as text, and so can use nothing from outside itself. */
export function createFlashCounter(width: number, height: number, framesPerSecond: number): FlashCounter {
  const size = width * height;
  const [blockWidth, blockHeight] = [Math.round((width * 341) / 1024), Math.round((height * 256) / 768)];
  const MOST_SHARE = 0.25;
  const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
    byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );

  /** What is measured of a frame. `redness` is the nearness to pure red in the CIE 1976 UCS diagram of `u` and `v`. */
  const createStates = (): Record<'luminance' | 'redness' | 'u' | 'v' | 'saturated', Float32Array> => {
    const plane = (): Float32Array => new Float32Array(size);
    return { luminance: plane(), redness: plane(), u: plane(), v: plane(), saturated: plane() };
  };
  type States = ReturnType<typeof createStates>;

  function measure(pixels: ArrayLike<number>, { luminance, redness, u, v, saturated }: States): void {
    for (let at = 0; at < size; at++) {
      const r = LINEAR[pixels[at * 4]!]!;
      const g = LINEAR[pixels[at * 4 + 1]!]!;
      const b = LINEAR[pixels[at * 4 + 2]!]!;
      const x = 0.4124 * r + 0.3576 * g + 0.1805 * b;
      const y = 0.2126 * r + 0.7152 * g + 0.0722 * b;
      const divisor = x + 15 * y + 3 * (0.0193 * r + 0.1192 * g + 0.9505 * b);
      luminance[at] = y;
      // Black has no hue, so it takes white's.
      u[at] = divisor ? (4 * x) / divisor : 0.1978;
      v[at] = divisor ? (9 * y) / divisor : 0.4683;
      redness[at] = -Math.sqrt((u[at]! - 0.4507) ** 2 + (v[at]! - 0.5229) ** 2);
      saturated[at] = +(r > 0 && r >= 0.8 * (r + g + b));
    }
  }

  /** Gives the way to find each pixel's transitions in the next frame: between the peaks and valleys of `signal`. */
  function followTransitions(
    signal: keyof States,
    isTransition: (from: States, to: States, at: number) => boolean,
  ): (now: States) => Int8Array {
    const [peak, valley] = [createStates(), createStates()];
    peak[signal].fill(-Infinity);
    valley[signal].fill(Infinity);
    /** The way of each pixel's last transition: 1 for up, and -1 for down. */
    const ways = new Int8Array(size);
    const copy = (from: States, to: States, at: number): void => {
      to.luminance[at] = from.luminance[at]!;
      to.redness[at] = from.redness[at]!;
      to.u[at] = from.u[at]!;
      to.v[at] = from.v[at]!;
      to.saturated[at] = from.saturated[at]!;
    };
    return (now) => {
      const [found, values, highest, lowest] = [new Int8Array(size), now[signal], peak[signal], valley[signal]];
      for (let at = 0; at < size; at++) {
        if (values[at]! > highest[at]!) copy(now, peak, at);
        if (values[at]! < lowest[at]!) copy(now, valley, at);
        const rises = ways[at] !== 1 && isTransition(valley, now, at);
        if (!rises && !(ways[at] !== -1 && isTransition(peak, now, at))) continue;
        ways[at] = rises ? 1 : -1;
        copy(now, rises ? peak : valley, at);
        found[at] = ways[at]!;
      }
      return found;
    };
  }

  /** The largest share of any block whose pixels have more than `least` transitions, by a table of running sums. */
  const sums = new Uint32Array((width + 1) * (height + 1));
  function largestShare(counts: Uint8Array, least: number): number {
    const stride = width + 1;
    let most = 0;
    for (let y = 1; y <= height; y++) {
      for (let x = 1, inRow = 0; x <= width; x++) {
        const corner = y * stride + x;
        inRow += +(counts[(y - 1) * width + x - 1]! > least);
        sums[corner] = sums[corner - stride]! + inRow;
        if (x < blockWidth || y < blockHeight) continue;
        const above = corner - blockHeight * stride;
        most = Math.max(most, sums[corner]! - sums[corner - blockWidth]! - sums[above]! + sums[above - blockWidth]!);
      }
    }
    return most / (blockWidth * blockHeight);
  }

  /** Gives the way to keep only the transitions that over a quarter of some block makes the same way, within some frames. */
  function keepConcurrent(frames: number): (found: Int8Array) => Int8Array {
    const [ways, ages, isKept, mask] = [
      new Int8Array(size),
      new Uint32Array(size),
      new Uint8Array(size),
      new Uint8Array(size),
    ];
    return (found) => {
      const kept = new Int8Array(size);
      for (let at = 0; at < size; at++) {
        if (found[at]) [ways[at], ages[at], isKept[at]] = [found[at]!, 0, 0];
        else if (++ages[at]! >= frames) ways[at] = 0;
      }
      for (const way of [1, -1]) {
        for (let at = 0; at < size; at++) mask[at] = +(ways[at] === way);
        if (!found.includes(way) || largestShare(mask, 0) <= MOST_SHARE) continue;
        for (let at = 0; at < size; at++) if (mask[at] && !isKept[at]) isKept[at] = kept[at] = 1;
      }
      return kept;
    };
  }

  /** Gives the way to add a frame's transitions to those of the last second, and so to one reading. */
  function tally(flashing: Flashing, reading: keyof Flashing): (found: Int8Array) => void {
    const concurrent = keepConcurrent(reading === 'inOneFrame' ? 1 : Math.ceil(framesPerSecond / 20));
    const [second, counts] = [[] as Int8Array[], new Uint8Array(size)];
    return (found) => {
      const kept = concurrent(found);
      const gone = second.push(kept) > framesPerSecond ? second.shift() : undefined;
      for (let at = 0; at < size; at++) counts[at]! += kept[at]! - (gone?.[at] ?? 0);
      // A flash is two opposing transitions.
      while (kept.includes(1) && largestShare(counts, flashing[reading] * 2) > MOST_SHARE) flashing[reading] += 0.5;
    };
  }

  const findGeneral = followTransitions('luminance', ({ luminance: from }, { luminance: to }, at) => {
    return Math.abs(to[at]! - from[at]!) >= 0.1 && Math.min(from[at]!, to[at]!) < 0.8;
  });
  const findRed = followTransitions('redness', (from, to, at) => {
    const isRed = from.saturated[at]! + to.saturated[at]! > 0;
    return isRed && Math.hypot(to.u[at]! - from.u[at]!, to.v[at]! - from.v[at]!) > 0.2;
  });
  const flashes = { general: { inOneFrame: 0, within50Ms: 0 }, red: { inOneFrame: 0, within50Ms: 0 } };
  const talliesOf = (flashing: Flashing): ReturnType<typeof tally>[] => [
    tally(flashing, 'inOneFrame'),
    tally(flashing, 'within50Ms'),
  ];
  const [generalTallies, redTallies, now] = [talliesOf(flashes.general), talliesOf(flashes.red), createStates()];

  return {
    flashes,
    add(pixels) {
      measure(pixels, now);
      const [general, red] = [findGeneral(now), findRed(now)];
      for (const add of generalTallies) add(general);
      for (const add of redTallies) add(red);
    },
  };
}
