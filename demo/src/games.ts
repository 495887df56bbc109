// The list of games, in the language of the page that led to it.
import { TEXTS, translate } from './language.ts';

const wanted = new URLSearchParams(location.search).get('lang') ?? navigator.language;
translate(Object.keys(TEXTS).find((language) => wanted.split('-')[0] === language) ?? 'en');
