import type { ParamInfo, SpeciesInfo } from '@ethogram/tools/view';
import { useState } from 'react';
import { FieldInput } from '../../fields/field-input.tsx';
import { InForceNotes, OutrankedNote } from '../../fields/param-notes.tsx';
import { placeOf, PlacePicker, Working } from '../../fields/place-picker.tsx';
import { Provenance } from '../../fields/provenance.tsx';
import { useParamEdit } from '../../fields/use-param-edit.ts';

interface CellProps {
  param: ParamInfo;
  species: SpeciesInfo;
  refresh: () => Promise<void>;
}

/** A cell is small, so it marks what outranks it, and says the rest once it is edited or the mark is clicked. */
export function Cell({ param, species, refresh }: CellProps) {
  const [key, onChoose] = useState<string>();
  const [isEdited, setEdited] = useState(false);
  const place = placeOf(param, key);
  const { value, commit } = useParamEdit(param, place, refresh);
  const label = `${param.name} of ${species.label}`;
  const { outranked, reaches } = place;
  const warning = outranked.length === 0 ? undefined : reaches.length === 0 ? 'outranked' : 'for some';
  const isOwnValue = place.key === param.place.key;
  const isElsewhere = key !== undefined || place.id !== species.id;
  const note = <OutrankedNote {...{ param, place, onChoose }} isSpecies />;
  return (
    <>
      <div className="row">
        <FieldInput
          field={param}
          label={label}
          value={value}
          onCommit={(next) => {
            setEdited(true);
            commit(next);
          }}
        />
        {isOwnValue && (!warning || param.history.length > 1 || param.override) && (
          <Provenance param={param} label={label} />
        )}
        {(warning || isElsewhere || place.pack !== species.at.pack) && (
          <PlacePicker {...{ param, place, onChoose, label, warning }} brief={!isElsewhere}>
            {note}
          </PlacePicker>
        )}
      </div>
      <Working place={place} />
      <InForceNotes {...{ param, place }} />
      {isEdited && note}
    </>
  );
}
