// Hands text and files to the player. Each step may be missing or refused, and none is taken on trust.
import { Url, type View } from '../../page/window.ts';

/** Says whether it was shared, or gives undefined if the player closed the sheet. */
export async function shareNatively({ navigator }: View, data: ShareData): Promise<boolean | undefined> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError' ? undefined : false;
  }
}

export async function copyText({ navigator }: View, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Not through `File`, a name that many pages have taken for something of their own. */
export function toFile(blob: Blob, name: string): File {
  const form = new FormData();
  form.set('file', blob, name);
  return form.get('file') as File;
}

export function canShareFiles({ navigator }: View): boolean {
  return !!navigator.canShare?.({ files: [toFile(new Blob([], { type: 'image/png' }), 'a.png')] });
}

/** A sandbox may block this without a word. Returns the object URL, for the caller to revoke. */
export function download({ document }: View, file: File): string {
  const href = Url.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  return href;
}
