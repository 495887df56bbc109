// Fetches a logo or a mascot, since a game makes no request itself.

/** From the first address that gives it. A site may answer for a lost file with one of its pages. */
export async function fetchFile(addresses: string[]): Promise<Blob | undefined> {
  for (const address of addresses) {
    try {
      const response = await fetch(address);
      if (response.ok && !response.headers.get('content-type')?.startsWith('text/html')) return await response.blob();
    } catch {
      // It is on another origin, or the line is down.
    }
  }
}
