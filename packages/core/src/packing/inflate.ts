// Unpacks the full script's wasm, with the browser's own code.

export function inflate(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Response(bytes).body!.pipeThrough(new DecompressionStream('deflate-raw'))).arrayBuffer();
}
