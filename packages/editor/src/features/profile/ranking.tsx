import type { Location } from '@ethogram/tools/view';
import { FileJson } from 'lucide-react';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { plural } from '../../kit/format.ts';
import { useSession } from '../../session/context.ts';
import { formatShare } from './shares.ts';

const FIRST_ROWS = 30;

export interface RankedRow {
  share: number;
  work: number;
  name: ReactNode;
  /** For the tooltip. */
  about: string;
  at: Location;
  /** Shows it on the chart. Without this, its name too leads to the text. */
  show?: () => void;
}

interface RankingProps {
  title: string;
  rows: readonly RankedRow[];
  steps: number;
  /** The files have changed, so a place is good only for its line. */
  isStale: boolean;
  /** The work comes from several packs, so each row names its own. */
  namesPacks: boolean;
  children?: ReactNode;
}

export function Ranking({ title, rows, steps, isStale, namesPacks, children }: RankingProps) {
  const session = useSession();
  const [most, setMost] = useState(FIRST_ROWS);
  const reveal = ({ pack, file, line, ...exactly }: Location) =>
    session.selection.reveal({ pack, file, line, ...(!isStale && exactly) });
  return (
    <section className="profile-ranking" aria-label={title}>
      <h2 className="heading">{title}</h2>
      <div className="profile-scroll">
        <ol>
          {rows.slice(0, most).map(({ share, work, name, about, at, show }, i) => (
            <li key={i} style={{ '--share': `${100 * share}%` } as CSSProperties}>
              <button
                className="profile-name"
                title={`${about}\n${plural(Math.round(work / steps), 'operation')} a step`}
                onClick={show ?? (() => reveal(at))}
              >
                <span className="profile-share numeric">{formatShare(share)}</span>{' '}
                <span className="truncate">{name}</span>
              </button>
              <button
                className="link numeric"
                aria-label={`${at.pack}: ${at.file}:${at.line}`}
                title={`${at.pack}: ${at.file}:${at.line}`}
                onClick={() => reveal(at)}
              >
                {namesPacks && <span className="profile-pack truncate">{at.pack}</span>}
                <span className="profile-file truncate">{at.file.split('/').at(-1)}</span>
                <FileJson size={13} aria-hidden />:{at.line}
              </button>
            </li>
          ))}
        </ol>
        {rows.length > most && (
          <button className="link profile-rest" onClick={() => setMost(most * 4)}>
            {rows.length - most} more, with {formatShare(rows.slice(most).reduce((sum, { share }) => sum + share, 0))}
          </button>
        )}
        {children}
      </div>
    </section>
  );
}
