// Spoil a page's localStorage. Each runs in the page.

/** To the last character that the browser will take. */
export function fillStorage() {
  for (let size = 1 << 23; size; size >>= 1) {
    try {
      localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
    } catch {
      // Half as much may fit.
    }
  }
}

export function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Blocked', 'SecurityError');
    },
  });
}
