import { ListTree, Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { ChartGestures, ChartMenuItem, ChartProps, ChartTarget } from '../../chart/chart-types.ts';
import { ChartTool, ChartView } from '../../chart/chart-view.tsx';
import { InlineField } from '../../chart/inline-field.tsx';
import { Button } from '../../kit/button.tsx';
import { useSession } from '../../session/context.ts';
import type { Session } from '../../session/session.ts';
import { ChartDetails } from './chart-details.tsx';
import type { OpenChart } from './plan-edit.ts';
import { press, sendEdit, type Send } from './send-edit.ts';
import { rulePath } from './source-paths.ts';

interface Props extends Omit<ChartProps, 'chart'> {
  open: OpenChart;
  onSelect: (target: ChartTarget | undefined) => void;
  tools: ReactNode;
  banner?: ReactNode;
}

function gesturesFor(
  session: Session,
  { chart, source }: OpenChart,
  send: Send,
  select: Props['onSelect'],
): ChartGestures {
  const pathOf = (state: number) => chart.states[state]!.path;
  const ruleOf = (transition: number) => rulePath(chart, source, chart.transitions[transition]!);
  const move = (state: number, parent = chart.states[state]!.parent, name = chart.states[state]!.key) =>
    ({ do: 'move-state', state: pathOf(state), parent: pathOf(parent), name }) as const;
  return {
    connect: (from, to) => press(session, send, { do: 'connect', source: pathOf(from), target: pathOf(to) }),
    nest: (state, parent) => press(session, send, move(state, parent)),
    write: ({ kind, index }, text) =>
      send(
        kind === 'state'
          ? move(index, undefined, text)
          : { do: 'write', at: [...ruleOf(index), 'guard'], value: text || undefined },
      ),
    remove({ kind, index }) {
      if (kind === 'state' && index === 0) return;
      select(undefined);
      press(
        session,
        send,
        kind === 'state' ? { do: 'delete-state', state: pathOf(index) } : { do: 'remove-item', item: ruleOf(index) },
      );
    },
  };
}

/** The chart with all the ways to change it. Each is a checked edit to the text, and one step of undo. */
export function EditableChart({ open, tools, ...props }: Props) {
  const session = useSession();
  const { chart, source, inheritedFrom } = open;
  const { selection, onSelect: select } = props;
  const send: Send = (edit) => sendEdit(session, chart.id, edit);
  const gestures = gesturesFor(session, open, send, select);
  const addButton = useRef<HTMLButtonElement>(null);
  const [adding, setAdding] = useState<{ parent: string; over: DOMRect }>();
  const add = (parent: string) => setAdding({ parent, over: addButton.current!.getBoundingClientRect() });

  const editItems = (target: ChartTarget | undefined): ChartMenuItem[] => {
    if (!target || (target.kind === 'state' && target.index === 0)) return [{ label: 'Add state', run: () => add('') }];
    const remove = { label: 'Delete', shortcut: 'Del', run: () => gestures.remove(target) };
    if (target.kind === 'transition') return [remove];
    const { path, type, parent } = chart.states[target.index]!;
    const holder = chart.states[parent]!;
    return [
      ...(type === 'final' || type === 'history' ? [] : [{ label: 'Add state inside', run: () => add(path) }]),
      ...(holder.type === 'compound' && !holder.initial.includes(target.index)
        ? [{ label: 'Make initial', run: () => press(session, send, { do: 'set-initial', state: path }) }]
        : []),
      remove,
    ];
  };
  const atRoot = selection?.kind === 'state' && selection.index === 0;
  return (
    <>
      <ChartView
        {...props}
        chart={chart}
        gestures={gestures}
        menu={(target) => [...editItems(target), ...(props.menu?.(target) ?? [])]}
        tools={
          <>
            {tools}
            <ChartTool
              icon={ListTree}
              label="Behavior"
              aria-pressed={atRoot}
              onClick={() => select(atRoot ? undefined : { kind: 'state', index: 0 })}
            />
            <Button ref={addButton} variant="quiet" className="chart-add" icon={Plus} onClick={() => add('')}>
              Add state
            </Button>
          </>
        }
        aside={
          selection && (
            <ChartDetails
              editing={{ chart, source, send, select }}
              target={selection}
              inheritedFrom={inheritedFrom}
              onDelete={() => gestures.remove(selection)}
            />
          )
        }
      />
      {adding && (
        <InlineField
          label="State name"
          value=""
          over={adding.over}
          onCommit={(name) => send({ do: 'add-state', parent: adding.parent, name })}
          onClose={() => {
            setAdding(undefined);
            addButton.current?.focus();
          }}
        />
      )}
    </>
  );
}
