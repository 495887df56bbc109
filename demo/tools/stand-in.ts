// What a served site has in the place of a script that is still being built.

const AGAIN_MS = 2000;
const MESSAGE = 'This game is still being built. It will start by itself in a minute or two.';

/** It asks for itself again until the real script comes. */
export function standIn(tag: string): string {
  const style = `${tag}:not(:defined) { display: block !important; visibility: hidden }
    ${tag}:not(:defined)::before { content: "${MESSAGE}"; display: block; visibility: visible; padding: 6em 2em; text-align: center }`;
  return `{
  const add = (name, properties) => document.head.append(Object.assign(document.createElement(name), properties));
  const [address, isAgain] = document.currentScript.src.split('?');
  if (!isAgain) add('style', { textContent: ${JSON.stringify(style)} });
  setTimeout(() => add('script', { src: address + '?' + Date.now() }), ${AGAIN_MS});
}
`;
}
