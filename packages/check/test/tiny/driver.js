// Plays the tiny game.

export const win = ({ element }) => element.press('w');

export const lose = ({ element }) => element.press('l');
