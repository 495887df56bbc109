// Notes the game reaching for storage, and for the kinds of connection that routing doesn't see.
import type { Hooks } from './hooks.ts';

export interface Reach {
  storage: string[];
  connections: string[];
}

export function watchReach(hooks: Hooks): Reach {
  const [storage, connections]: [string[], string[]] = [[], []];
  const stores: [object, string[]][] = [
    [window, ['localStorage', 'sessionStorage', 'indexedDB', 'caches', 'cookieStore']],
    [Document.prototype, ['cookie']],
    [Navigator.prototype, ['storage', 'storageBuckets', 'serviceWorker']],
  ];
  for (const [owner, names] of stores)
    for (const name of names) hooks.onAccess(owner, name, () => storage.includes(name) || storage.push(name));
  for (const name of ['WebSocket', 'WebSocketStream', 'WebTransport'])
    hooks.afterNew(name, (_, address) => connections.push(String(address)));
  hooks.afterNew('RTCPeerConnection', () => connections.push('a WebRTC connection'));
  return { storage, connections };
}
