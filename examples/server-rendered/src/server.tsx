import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { renderToString } from 'react-dom/server';
import { App } from './app';

const client = readFileSync(new URL('client.js', import.meta.url));

const page = () => `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<title>Monster Block, rendered on a server</title>
<div id="app">${renderToString(<App />)}</div>
<script type="module" src="/client.js"></script>`;

const server = createServer((request, response) => {
  const [type, body] = request.url === '/client.js' ? ['text/javascript', client] : ['text/html', page()];
  response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
});

server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);
