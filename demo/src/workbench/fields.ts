// The labelled field that suits a property.
import { find } from '../dom.ts';
import { TEXTS } from '../language.ts';
import { create } from './create.ts';
import type { Entry, Property } from './outline.ts';

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function fieldFor(entry: Entry): Field {
  if (Array.isArray(entry)) return create('select', {}, ...entry.map((choice) => new Option(choice)));
  if (entry === 'number') return create('input', { type: 'number', step: 'any' });
  return entry === 'json' ? create('textarea', { rows: 3, placeholder: '{ JSON }' }) : create('input');
}

export function addField({ name, description, entry }: Property): Field {
  // By its type `locale` is any text, but the page has only these languages.
  const field = Object.assign(fieldFor(name === 'locale' ? Object.keys(TEXTS) : entry), { name });
  const className = entry === 'json' ? 'wide' : '';
  find('#properties').append(create('label', { className, title: description.replaceAll('`', '') }, name, field));
  return field;
}
