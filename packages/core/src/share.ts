// Hands text and files to the player. Each step may be missing or refused, and none is taken on trust.

/** Says whether it was shared, or gives undefined if the player closed the sheet. */
export async function shareNatively(data: ShareData): Promise<boolean | undefined> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError' ? undefined : false;
  }
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function canShareFiles(): boolean {
  return !!navigator.canShare?.({ files: [new File([], 'a.png', { type: 'image/png' })] });
}

/** A sandbox may block this without a word. Returns the object URL, for the caller to revoke. */
export function download(file: File): string {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  return href;
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(Error('no picture')))),
  );
}
