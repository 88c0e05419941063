import type { Place } from '@ethogram/tools/authoring';
import { plural } from './format.ts';
import './place-list.css';

interface PlaceListProps {
  /** Says what the places are, and names the list. */
  caption: string;
  places: readonly Place[];
  onOpen: (place: Place) => void;
}

/** Every one of some places in files, under the name of its pack. Nothing if there are none. */
export function PlaceList({ caption, places, onOpen }: PlaceListProps) {
  const packs = [...new Set(places.map(({ key }) => key))].map((key) => places.filter((place) => place.key === key));
  if (packs.length === 0) return null;
  return (
    <section className="place-list" aria-label={caption}>
      <p>{caption}</p>
      {packs.map((own) => (
        <div key={own[0]!.key} role="group" aria-label={own[0]!.pack}>
          <div className="row">
            <b>{own[0]!.pack}</b>
            {!own[0]!.enabled && <span className="chip tone-warning">switched off</span>}
            <span className="spacer" />
            <span className="muted">{plural(own.length, 'place')}</span>
          </div>
          {own.map((place, index) => (
            <button key={index} type="button" title={place.text} onClick={() => onOpen(place)}>
              <span>
                {place.file}:{place.line}
              </span>
              <code className="truncate muted">{place.text}</code>
            </button>
          ))}
        </div>
      ))}
    </section>
  );
}
