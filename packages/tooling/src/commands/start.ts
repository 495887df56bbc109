import sirv from 'sirv';
import { buildGameAndSite } from '../build.ts';
import { serve } from '../serve.ts';
import { SITE } from '../site.ts';

await buildGameAndSite();
const { origin } = await serve(sirv(SITE, { dev: true }), Number(process.env.PORT ?? 5173));
console.log(`Monster Block is at ${origin}/`);
