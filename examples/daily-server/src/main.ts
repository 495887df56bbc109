import { createBoard } from './board.ts';

const port = Number(process.env.PORT ?? 5175);
createBoard().listen(port, '127.0.0.1', () => console.log(`The board is at http://127.0.0.1:${port}/board`));
