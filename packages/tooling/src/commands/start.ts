import sirv from 'sirv';
import { buildGame } from '../build.ts';
import { GAME } from '../paths.ts';
import { serve } from '../serve.ts';

await buildGame();
const { origin } = await serve(sirv(GAME, { dev: true }), Number(process.env.PORT ?? 5173));
console.log(`Monster Block is at ${origin}/demo/`);
