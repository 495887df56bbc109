// What the workbench knows of a game. The build takes it from the game's custom-elements.json.
import type { Listed } from '../catalogue.ts';

/** How a value is entered: typed, or picked from a list. */
export type Entry = 'text' | 'number' | 'json' | string[];

export interface Property {
  name: string;
  attribute: string;
  description: string;
  entry: Entry;
}

/** A CSS custom property. Only a colour of the picture has an `initial`. */
export interface Style {
  name: string;
  description: string;
  initial?: string;
}

export interface Outline {
  slug: Listed['slug'];
  properties: Property[];
  styles: Style[];
  events: string[];
  hasMascot: boolean;
}
