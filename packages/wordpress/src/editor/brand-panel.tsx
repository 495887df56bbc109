// The settings for the logo and the mascot.
import type { ReactElement } from 'react';
import type { PanelProps } from './choices.ts';
import { MediaField } from './media-field.tsx';
import { TextField } from './text-field.tsx';
import { __, FIELD, PanelBody, SelectControl } from './wordpress.ts';

/** A game shows no more of a name than this. */
const NAME_LENGTH = 24;

const TURNS = [
  { value: '0', label: __('Not at all', 'og-games') },
  { value: '90', label: __('A quarter to its left', 'og-games') },
  { value: '-90', label: __('A quarter to its right', 'og-games') },
  { value: '180', label: __('Half-way round', 'og-games') },
];

function MascotFields({ choices, choose }: PanelProps): ReactElement {
  return (
    <>
      <MediaField
        label={__('Mascot', 'og-games')}
        help={__('A 3D model in a GLB file, which visitors can play as.', 'og-games')}
        words={{
          choose: __('Choose a mascot', 'og-games'),
          replace: __('Replace mascot', 'og-games'),
          remove: __('Remove', 'og-games'),
        }}
        type="model/gltf-binary"
        id={choices.mascot}
        store={(mascot) => choose({ mascot })}
      />
      {!!choices.mascot && (
        <>
          <TextField
            label={__('Mascot’s name', 'og-games')}
            maxLength={NAME_LENGTH}
            stored={choices.mascotName}
            store={(mascotName) => choose({ mascotName })}
          />
          <SelectControl
            {...FIELD}
            label={__('Turn the mascot', 'og-games')}
            help={__('Turn it if it runs sideways or backwards.', 'og-games')}
            value={`${choices.mascotTurn ?? 0}`}
            options={TURNS}
            onChange={(degrees) => choose({ mascotTurn: +degrees || undefined })}
          />
        </>
      )}
    </>
  );
}

export function BrandPanel(props: PanelProps): ReactElement {
  const { game, choices, choose } = props;
  return (
    <PanelBody title={__('Your brand', 'og-games')} className="og-games-panel">
      <MediaField
        label={__('Logo', 'og-games')}
        help={__('It appears in the scenery, and on the pictures that players share.', 'og-games')}
        words={{
          choose: __('Choose a logo', 'og-games'),
          replace: __('Replace logo', 'og-games'),
          remove: __('Remove', 'og-games'),
        }}
        type="image"
        id={choices.logo}
        store={(logo) => choose({ logo })}
      />
      {!choices.logo && (
        <TextField
          label={__('Name on the signs', 'og-games')}
          help={__('With no logo, your name goes on any signs that the game has.', 'og-games')}
          maxLength={NAME_LENGTH}
          stored={choices.sponsor}
          store={(sponsor) => choose({ sponsor })}
        />
      )}
      {game.hasMascot && <MascotFields {...props} />}
    </PanelBody>
  );
}
