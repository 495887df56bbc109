import { type Challenge, dailySeed, type GameState, type MonsterId, readChallenge } from 'game-monster-block';

const game = document.createElement('og-monster-block');
const heard: [GameState?, MonsterId?, number?] = [];

game.seed = dailySeed();
game.state = JSON.stringify(game.state);
game.messages = { play: 'Spelen' };
game.addEventListener('og-state-change', ({ detail }) => (heard[0] = detail.state));
game.addEventListener('og-track', ({ detail }) => detail.name === 'monster_select' && (heard[1] = detail.data.monster));
game.addEventListener('click', ({ clientX }) => (heard[2] = clientX));

export const challenge: Challenge | null = readChallenge(location.href);
export const portrait: Promise<Blob> = game.portrait('bolt');

// @ts-expect-error: no such mode
game.mode = 'endless';
// @ts-expect-error: no such text
game.messages = { playy: 'Spelen' };
// @ts-expect-error: only a reading
game.phase = 'home';
// @ts-expect-error: null before og-ready
heard[2] = game.round.score;
// @ts-expect-error: not in this event
game.addEventListener('og-level-fail', ({ detail }) => detail.score);
