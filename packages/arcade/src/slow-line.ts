// A relay on loopback that delays all bytes, in order, as a far network would. It can be cut.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface SlowLine {
  origin: string;
  /** While it is cut, WebSockets go silent and never recover, and all else is turned away. */
  cut(isCut: boolean): void;
  close(): void;
}

/** Each direction takes half the round trip, and then anything up to the jitter more. */
export async function slowLine(origin: string, roundTripMs: number, jitterMs: number): Promise<SlowLine> {
  const [sockets, webSockets, silenced] = [new Set<Socket>(), new WeakSet<Socket>(), new WeakSet<Socket>()];
  let isCut = false;

  function carry(from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    const later = (act: () => unknown): void => {
      const due = new Promise((resolve) => setTimeout(resolve, roundTripMs / 2 + Math.random() * jitterMs));
      queue = queue.then(() => due).then(() => void (silenced.has(from) || act()));
    };
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => later(() => to.write(bytes))).on('error', () => {});
    from.on('close', () => later(() => (sockets.delete(from), to.end())));
  }

  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(+new URL(origin).port, '127.0.0.1');
    near.once('data', (bytes) => bytes.includes('/socket ') && webSockets.add(near).add(far));
    carry(near, far);
    carry(far, near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    cut(now) {
      isCut = now;
      if (!now) return;
      for (const socket of sockets)
        if (webSockets.has(socket)) silenced.add(socket);
        else socket.destroy();
    },
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
