import type { ParamInfo, SubjectPlace } from '@ethogram/tools/view';
import { Check, ChevronDown } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { formatValue, listOf } from '../kit/format.ts';
import { useSession, useWorkspace } from '../session/context.ts';
import { isOperator, sayOperators } from './operators.ts';
import { writtenAt } from './param-text.ts';
import './param-parts.css';

export interface PlaceProps {
  param: ParamInfo;
  place: SubjectPlace;
  onChoose: (key: string) => void;
}

/** The place with a key, or else the one that the parameter offers. */
export const placeOf = (param: ParamInfo, key: string | undefined): SubjectPlace =>
  param.places.find((place) => place.key === key) ?? param.place;

function sayReach({ kind, reaches, outranked }: SubjectPlace): string {
  if (kind === 'world') return '';
  const but = outranked.length > 0 ? ` Outranked by ${listOf(outranked.map(({ name }) => name))}.` : '';
  return `Reaches ${reaches.length > 0 ? listOf(reaches) : 'nobody in this world'}.${but}`;
}

function captionOf({ atStart }: ParamInfo, { kind, name, whom }: SubjectPlace): string {
  if (!atStart) return `for ${whom}`;
  return kind === 'world' ? 'after a restart' : `for new ${kind === 'spawn' ? 'spawns' : name}`;
}

/** Such as "0.001 × 2", where a place works its value out from the one beneath. */
export function Working({ place }: { place: SubjectPlace }) {
  const { workspace } = useSession();
  const beneath = place.adjusts?.beneath;
  const operators = useWorkspace(({ good }) => {
    const file = typeof beneath === 'number' ? workspace.fileAt(place) : undefined;
    const written = file && writtenAt(workspace.textOf(file, good) ?? '', place.path);
    return isOperator(written) ? sayOperators(written) : undefined;
  });
  if (!operators) return null;
  return (
    <span
      className="working numeric"
      title="An edit changes the last of these numbers, so the value goes on following the first."
    >
      = {formatValue(beneath)} {operators}
    </span>
  );
}

/**
 * Says whom an edit is for, and lists the other places where it could go. `warning` stands in for those words, and with
 * `brief` a mod's name does.
 */
export function PlacePicker({
  param,
  place,
  onChoose,
  label = param.name,
  warning,
  brief,
  children,
}: PlaceProps & { label?: string; warning?: string; brief?: boolean; children?: ReactNode }) {
  const { simulation } = useSession();
  const caption =
    (warning ?? (brief && simulation.inMod(place) ? '' : captionOf(param, place))) + simulation.inMod(place);
  return (
    <Popover.Root>
      <Popover.Trigger
        className={`reach ${simulation.inMod(place) && 'reach-mod'} ${warning ? 'chip tone-warning' : ''}`}
        aria-label={`Edits of ${label}: ${caption.trim()}`}
        title={`An edit is for ${place.whom}, and goes to ${simulation.fileLabel(place)}. ${sayReach(place)}`}
      >
        <span className="truncate">{caption}</span>
        <ChevronDown size={11} aria-hidden />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="card param-card"
          align="end"
          sideOffset={4}
          collisionPadding={8}
          aria-label={`Places for ${label}`}
        >
          {children}
          <h3 className="heading">An edit of {param.name} is for</h3>
          {param.places.map((each) => (
            <Popover.Close
              key={each.key}
              className="place"
              aria-pressed={each.key === place.key}
              onClick={() => onChoose(each.key)}
            >
              <Check size={14} aria-hidden />
              <b>{each.whom}</b>
              <span className="numeric truncate">{formatValue(each.value)}</span>
              <small>
                {sayReach(each)} <span>{simulation.fileLabel(each)}</span>
              </small>
            </Popover.Close>
          ))}
          {param.atStart && <p className="muted">It is read only as the world or a creature is made.</p>}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
