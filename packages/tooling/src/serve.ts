// A web server on this machine alone.
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Server {
  origin: string;
  close(): void;
}

/** Takes any free port if `port` is 0 or in use. */
export function serve(listener: RequestListener, port = 0): Promise<Server> {
  const server = createServer(listener);
  return new Promise((resolve, reject) => {
    server.on('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EADDRINUSE' ? server.listen(0, '127.0.0.1') : reject(error),
    );
    server.on('listening', () =>
      resolve({
        origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
        close() {
          server.close();
          server.closeAllConnections();
        },
      }),
    );
    server.listen(port, '127.0.0.1');
  });
}
