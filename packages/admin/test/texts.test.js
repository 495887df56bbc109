// The texts of the owner's page, in its seven languages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TEXTS } from '../src/text/index.ts';

const shapeOf = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, text.trim() && `(${text.match(/\{.*?\}/g)?.sort() ?? ''})`]),
  );

test('every language has every text, with the same placeholders', () => {
  assert.deepEqual(Object.keys(TEXTS).sort(), ['ar', 'de', 'en', 'es', 'it', 'tr', 'zh']);
  for (const [language, texts] of Object.entries(TEXTS)) assert.deepEqual(shapeOf(texts), shapeOf(TEXTS.en), language);
});

test('no sentence is left in English', () => {
  const sentences = Object.keys(TEXTS.en).filter((key) => TEXTS.en[key].endsWith('.'));
  for (const [language, texts] of Object.entries(TEXTS)) {
    if (language !== 'en')
      assert.deepEqual(
        sentences.filter((key) => texts[key] === TEXTS.en[key]),
        [],
        language,
      );
  }
});
