// A field for text. WordPress strips tags from the blocks of an author who may not post HTML, so none is stored as one.
import type { ReactElement } from 'react';
import { decodeEntities, FIELD, TextControl } from './wordpress.ts';

interface Props {
  label: string;
  help?: string;
  placeholder?: string;
  maxLength?: number;
  stored?: string;
  store(value?: string): void;
}

/** A backslash at the end of a text makes the editor write the block's JSON wrongly, and lose all its settings. */
const withEntities = (text: string): string => text.replace(/[&<>\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function TextField({ stored = '', store, ...rest }: Props): ReactElement {
  return (
    <TextControl
      {...FIELD}
      {...rest}
      value={decodeEntities(stored)}
      onChange={(text) => store(withEntities(text) || undefined)}
    />
  );
}
