// The frame of a page for someone who isn't signed in.
import { html } from 'lit';
import { BASE } from '../line/api.ts';
import { looks } from './looks.ts';
import type { View } from './redraw.ts';
import { say } from './words.ts';

export const brand = (): View => html`<p class="brand"><img src="${BASE}icon.svg" alt="" />${say('arcade')}</p>`;

export const porch = (content: View, kind = ''): View =>
  html`<div class="porch ${kind}">
    <header>${brand()}${looks()}</header>
    <main class="stack">${content}</main>
  </div>`;
