// Six logos as awkward as real ones come. `paintLogo` runs in the page, and gives one as a data: URL.

export const LOGOS = [
  'viewbox-svg',
  'clear-png',
  'jpeg-on-white',
  'white-on-nothing',
  'tiny-square',
  'vast-strip',
] as const;
export type LogoName = (typeof LOGOS)[number];

/** All but the white one have some of this colour, which no game has. */
export const LOGO_COLOUR = [200, 0, 200];

export function paintLogo(name: LogoName): string {
  const [own, ink] = ['#c800c8', '#2b1d3a'];
  if (name === 'viewbox-svg') {
    const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 30 12">
      <path d="M11 21l4.5-10 4.5 10z" fill="${own}"/><circle cx="15.5" cy="18" r="1.4" fill="#ffd257"/>
      <text x="21" y="18.5" textLength="18" font-size="7" font-weight="900" font-family="sans-serif" fill="${ink}">Peak</text></svg>`;
    return `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  }
  const [width, height] = (
    {
      'clear-png': [600, 900],
      'jpeg-on-white': [900, 700],
      'white-on-nothing': [640, 320],
      'tiny-square': [16, 16],
      'vast-strip': [8000, 1000],
    } as const
  )[name];
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  const box = (fillStyle: string, ...sides: [number, number, number, number]): void =>
    Object.assign(pen, { fillStyle }).fillRect(...sides);
  function disc(fillStyle: string, x: number, y: number, radius: number): void {
    Object.assign(pen, { fillStyle }).beginPath();
    pen.arc(x, y, radius, 0, 7);
    pen.fill();
  }
  const write = (fillStyle: string, words: string, x: number, y: number, size: number, most: number): void =>
    Object.assign(pen, { fillStyle, font: `900 ${size}px sans-serif`, textAlign: 'center' }).fillText(
      words,
      x,
      y,
      most,
    );

  if (name === 'clear-png') {
    // A tall one with a hole in it, far from the middle of its file.
    for (const [x, y] of [
      [120, 200],
      [280, 200],
      [200, 90],
    ] as const)
      disc(own, x, y, 85);
    box('#2e8b57', 185, 270, 30, 200);
    pen.globalCompositeOperation = 'destination-out';
    disc(own, 200, 170, 50);
  } else if (name === 'jpeg-on-white') {
    box('#fff', 0, 0, width, height);
    disc(own, 450, 280, 160);
    write('#fff', 'B', 450, 370, 260, 300);
    write(ink, 'Bright & Sons', 450, 540, 90, 560);
  } else if (name === 'white-on-nothing') {
    write('#fff', 'NOVA', 320, 200, 200, 600);
    box('#fff', 40, 240, 560, 14);
  } else if (name === 'tiny-square') {
    box(own, 0, 0, 16, 16);
    for (const x of [4, 10]) box('#ffd257', x, 4, 2, 3);
    box('#ffd257', 4, 10, 8, 2);
  } else {
    disc(own, 500, 500, 480);
    write(ink, 'NORTHERN LINES', 4550, 800, 850, 6800);
  }
  return pen.canvas.toDataURL(name === 'jpeg-on-white' ? 'image/jpeg' : 'image/png', 0.6);
}
