import type { ParamInfo } from '@ethogram/tools/view';
import { RotateCcw } from 'lucide-react';
import { Popover } from 'radix-ui';
import { memo } from 'react';
import { Button, IconButton } from '../kit/button.tsx';
import { formatValue } from '../kit/format.ts';
import { useSession } from '../session/context.ts';
import type { Session } from '../session/session.ts';
import { isOverride, reset, sourceOf, type Source } from './origin.ts';
import './provenance.css';

const WORDS: Record<Source, string> = {
  default: 'default in',
  parent: 'from the parent',
  own: 'set by',
  trait: 'from the trait',
  spawn: 'spawn entry in',
  mod: 'patched by',
};

function tryReset(session: Session, param: ParamInfo): void {
  try {
    reset(session, param);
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
        {param.history.map(({ value, at }, i) => {
          const { source, name } = sourceOf(session, param, at);
          const Value = i === 0 ? 'b' : 's';
          return (
            <li key={i}>
              <Value className="numeric truncate">{formatValue(value)}</Value>
              <span>
                {WORDS[source]} {name}
                <Popover.Close className="link" onClick={() => session.selection.reveal(at)}>
                  {at.file}:{at.line}
                </Popover.Close>
              </span>
            </li>
          );
        })}
      </ol>
      {beneath && (
        <Popover.Close asChild>
          <Button icon={RotateCcw} onClick={() => tryReset(session, param)}>
            <span className="truncate">Remove it from {sourceOf(session, param, now!.at).name}</span>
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
  const { source, name } = sourceOf(session, param, now!.at);
  const tone = source === 'mod' ? 'tone-warning' : isOverride(param) ? 'tone-accent' : '';
  return (
    <span className="provenance">
      {isOverride(param) && (
        <IconButton
          icon={RotateCcw}
          label={`Reset ${label}`}
          hint={`to ${formatValue(beneath!.value)}`}
          onClick={() => tryReset(session, param)}
        />
      )}
      <Popover.Root>
        <Popover.Trigger
          className={`chip origin origin-${source} ${tone}`}
          aria-label={`Origin of ${label}: ${source}`}
          title={`${WORDS[source]} ${name}`}
        >
          {source}
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="card origin-history"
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
