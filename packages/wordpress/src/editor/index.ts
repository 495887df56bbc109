// The editor's script. The rest of the block is described in block.json.
import { site } from './choices.ts';
import { Edit } from './edit.tsx';
import { __, registerBlockType } from './wordpress.ts';

registerBlockType('og-games/game', {
  keywords: [...site.games.map(({ title }) => title), __('arcade', 'og-games'), __('contest', 'og-games')],
  edit: Edit,
  save: () => null,
});
