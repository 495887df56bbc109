// Bytes as letters that gzip shrinks back better than base64: the 90 from `~` down to `#`, less `\` and `<`, which
// neither a string nor a page could hold as they are. Those that code uses most stand for six bits, and the rest for seven.

/** How many stand for six bits. */
export const SHORT_LETTERS = 38;

export function rankOf(code: number): number {
  return 126 - code - +(code < 92) - +(code < 60);
}

/** Gives a function that gives the next byte. */
export function readLetters(letters: string): () => number {
  let read = 0;
  let bits = 0;
  let count = 0;
  return () => {
    while (count < 8) {
      const rank = rankOf(letters.charCodeAt(read++));
      const isLong = +(rank >= SHORT_LETTERS);
      bits = (bits << (6 + isLong)) | (rank + isLong * SHORT_LETTERS);
      count += 6 + isLong;
    }
    return (bits >> (count -= 8)) & 255;
  };
}
