// A field for a file of the media library.
import type { ReactElement } from 'react';
import { __, Button, MediaUpload, MediaUploadCheck, useSelect } from './wordpress.ts';

interface Props {
  label: string;
  help: string;
  /** The texts of its buttons. */
  words: Record<'choose' | 'replace' | 'remove', string>;
  /** A MIME type, or the first half of one. */
  type: string;
  id?: number;
  store(id?: number): void;
}

export function MediaField({ label, help, words, type, id, store }: Props): ReactElement {
  const address = useSelect(
    (select) => id && select('core').getEntityRecord('postType', 'attachment', id, { context: 'view' })?.source_url,
    [id],
  );
  return (
    <fieldset className="og-games-media">
      <legend>{label}</legend>
      {!!address && <figure>{type === 'image' ? <img src={address} alt={label} /> : address.split('/').at(-1)}</figure>}
      <div>
        <MediaUploadCheck fallback={__('Your role can’t use the media library. Ask an editor.', 'og-games')}>
          <MediaUpload
            title={words.choose}
            allowedTypes={[type]}
            value={id}
            onSelect={(media) => store(media.id)}
            render={({ open }) => (
              <Button variant="secondary" onClick={open}>
                {id ? words.replace : words.choose}
              </Button>
            )}
          />
        </MediaUploadCheck>
        {!!id && (
          <Button variant="tertiary" isDestructive onClick={() => store()}>
            {words.remove}
          </Button>
        )}
      </div>
      <p>{help}</p>
    </fieldset>
  );
}
