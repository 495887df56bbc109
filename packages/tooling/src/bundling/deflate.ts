// Deflates with Zopfli, which takes longer than zlib and saves a few per cent.

const EVENTS = ['uncaughtException', 'unhandledRejection'] as const;

export async function deflate(bytes: Buffer): Promise<Buffer> {
  const emitter: NodeJS.EventEmitter = process;
  const ours = EVENTS.flatMap((event) => emitter.listeners(event));
  const { deflateAsync } = await import('@gfx/zopfli');
  // It listens for the whole process's errors, and would bury each under its own source.
  for (const event of EVENTS)
    for (const listener of emitter.listeners(event))
      if (!ours.includes(listener)) emitter.off(event, listener as () => void);
  return Buffer.from(await deflateAsync(bytes, {}));
}
