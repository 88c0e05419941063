import { structuredPatch } from 'diff';
import { useMemo, type ReactNode } from 'react';
import './changes.css';

const MOST_LINES = 400;
const PATIENCE_MS = 500;

interface Line {
  sign: string;
  number?: number;
  text: string;
}

function linesOf(before: string, after: string): Line[] | undefined {
  const patch = structuredPatch('', '', before, after, '', '', { context: 2, timeout: PATIENCE_MS });
  return patch?.hunks.flatMap(({ lines, newStart }, i) => {
    let number = newStart;
    const shown = lines
      .filter((line) => line[0] !== '\\')
      .map((line) => ({ sign: line[0]!, text: line.slice(1), number: line[0] === '-' ? undefined : number++ }));
    return i > 0 ? [{ sign: '⋯', text: '' }, ...shown] : shown;
  });
}

interface FileDiffProps {
  title: string;
  /** Missing where the file is not there. */
  before: string | undefined;
  after: string | undefined;
  /** Buttons. */
  children?: ReactNode;
}

export function FileDiff({ title, before, after, children }: FileDiffProps) {
  const lines = useMemo(() => linesOf(before ?? '', after ?? ''), [before, after]);
  return (
    <section className="file-diff" aria-label={title}>
      <div className="row">
        <h3 className="truncate">{title}</h3>
        {before === undefined && <span className="chip tone-success">new</span>}
        {after === undefined && <span className="chip tone-danger">deleted</span>}
        <span className="spacer" />
        {children}
      </div>
      <pre>
        {lines?.slice(0, MOST_LINES).map(({ sign, number, text }, i) => {
          const Tag = sign === '+' ? 'ins' : sign === '-' ? 'del' : 'span';
          return (
            <Tag key={i} data-line={number} data-sign={sign}>
              <span>{text}</span>
            </Tag>
          );
        })}
      </pre>
      {!lines && <p className="muted">Too much has changed to show line by line.</p>}
      {lines && lines.length > MOST_LINES && <p className="muted">And {lines.length - MOST_LINES} more lines.</p>}
    </section>
  );
}
