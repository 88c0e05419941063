import type { ParamInfo } from '@ethogram/tools/view';
import { RotateCcw } from 'lucide-react';
import { Popover } from 'radix-ui';
import { memo } from 'react';
import { Button, IconButton } from '../kit/button.tsx';
import { formatValue } from '../kit/format.ts';
import { useSession } from '../session/context.ts';
import type { Session } from '../session/session.ts';
import { resetParam } from './write-param.ts';
import './param-parts.css';

const WORDS: Record<ParamInfo['history'][number]['source'], string> = {
  default: 'default in',
  parent: 'from the parent',
  own: 'set by',
  trait: 'from the trait',
  spawn: 'set by',
  mod: 'patched by',
};

/** Whether the value replaces another, in a place that is this creature's to change. */
const canReset = ({ history, inherited, given }: ParamInfo): boolean => history.length > 1 && !inherited && !given;

function tryReset(session: Session, param: ParamInfo): void {
  try {
    resetParam(session, param.inherited ?? param.place);
  } catch (error) {
    session.reportError(error);
  }
}

function History({ param }: { param: ParamInfo }) {
  const session = useSession();
  const [now, beneath] = param.history;
  return (
    <>
      <h3 className="heading">Where {param.name} comes from</h3>
      <ol>
        {param.override && (
          <li>
            <b className="numeric truncate">{formatValue(param.value)}</b>
            <span>overridden for {param.override.label}</span>
          </li>
        )}
        {param.history.map(({ value, source, name, at }, i) => {
          const Value = i === 0 && !param.override ? 'b' : 's';
          return (
            <li key={i}>
              <Value className="numeric truncate">{formatValue(value)}</Value>
              <span>
                {WORDS[source]} {name}
                {at.file && (
                  <Popover.Close className="link" onClick={() => session.selection.reveal(at)}>
                    {at.file}:{at.line}
                  </Popover.Close>
                )}
              </span>
            </li>
          );
        })}
      </ol>
      {beneath && !param.given && (
        <Popover.Close asChild>
          <Button icon={RotateCcw} onClick={() => tryReset(session, param)}>
            <span className="truncate">Remove it from {now!.name}</span>
          </Button>
        </Popover.Close>
      )}
    </>
  );
}

/** Where a value came from, and the way back to what it replaced. `label` names it among others of its name. */
export const Provenance = memo(function Provenance({
  param,
  label = param.name,
}: {
  param: ParamInfo;
  label?: string;
}) {
  const session = useSession();
  const [now, beneath] = param.history;
  const { source, name } = now!;
  const caption = param.override ? 'override' : source;
  const tone = source === 'mod' || param.override ? 'tone-warning' : canReset(param) ? 'tone-accent' : '';
  return (
    <span className="provenance">
      {canReset(param) && (
        <IconButton
          icon={RotateCcw}
          label={`Reset ${label}`}
          hint={`to ${formatValue(beneath!.value)}`}
          onClick={() => tryReset(session, param)}
        />
      )}
      <Popover.Root>
        <Popover.Trigger
          className={`chip origin origin-${caption} ${tone}`}
          aria-label={`Origin of ${label}: ${caption}`}
          title={param.override ? `overridden for ${param.override.label}` : `${WORDS[source]} ${name}`}
        >
          {caption}
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="card param-card origin-history"
            align="end"
            sideOffset={4}
            collisionPadding={8}
            aria-label={`Origin of ${label}`}
          >
            <History param={param} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </span>
  );
});
