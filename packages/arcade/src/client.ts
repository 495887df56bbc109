// One visitor to an arcade: its requests, its cookie or token, and its socket.
import { SignJWT } from 'jose';
import { once } from 'node:events';
import { Agent, type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { request as secureRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { type ClientOptions, WebSocket } from 'ws';
import { JWT_SECRET } from './server.ts';

export interface Reply<Body> {
  status: number;
  headers: IncomingHttpHeaders;
  body: Body;
}

export interface Line {
  /** Any address of 127.0.0.0/8, to come from. */
  localAddress?: string;
  /** The certificate to trust. */
  ca?: string;
}

/** It lets go of an idle connection before the server does. */
const agent = new Agent({ keepAlive: true, timeout: 4000 });

export function tokenFor(sub: string, name = sub, expires = '1h', secret = JWT_SECRET): Promise<string> {
  const token = new SignJWT({ sub, name }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime(expires);
  return token.sign(Buffer.from(secret));
}

export class Client {
  /** Hears every reply of every client. */
  static overhear?: (method: string, path: string, reply: Reply<unknown>) => void;

  constructor(
    public origin: string,
    readonly headers: Record<string, string> = {},
    readonly line: Line = {},
  ) {}

  static async account(origin: string, sub: string): Promise<Client> {
    return new Client(origin, { authorization: `Bearer ${await tokenFor(sub)}` });
  }

  /** A string is sent as it is. */
  async send<Body>(method: string, path: string, content?: unknown): Promise<Reply<Body>> {
    const [address, options] = [this.origin + path, { method, headers: this.headers, ...this.line }];
    const sending = address.startsWith('https')
      ? secureRequest(address, options)
      : request(address, { agent, ...options });
    // The server may answer and hang up before a body that is too large has all been sent.
    sending.on('error', () => {}).end(typeof content === 'string' ? content : JSON.stringify(content));
    const [response] = (await once(sending, 'response')) as [IncomingMessage];
    const { statusCode, headers } = response;
    const printed = await text(response);
    const body = printed && headers['content-type'] === 'application/json' ? JSON.parse(printed) : printed;
    const cookie = headers['set-cookie']?.[0]?.split(';')[0];
    if (cookie) this.headers.cookie = cookie;
    const reply = { status: statusCode!, headers, body };
    Client.overhear?.(method, path, reply);
    return reply;
  }

  /** Gives the body of an API route's answer, and throws for a refusal. */
  async ask<Body>(method: string, path: string, content?: unknown): Promise<Body> {
    const { status, body } = await this.send<Body>(method, `/api/${path}`, content);
    if (status !== 200) throw Error(`${method} ${path}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  socket(room: string, protocols: string[] = [], options: ClientOptions = {}): WebSocket {
    const address = `${this.origin.replace('http', 'ws')}/api/rooms/${room}/socket`;
    return new WebSocket(address, protocols, { headers: this.headers, ...this.line, ...options });
  }
}
