import { useId, useRef, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { useHeldText } from '../../kit/held-text.ts';
import { Select } from '../../kit/select.tsx';
import { useSession } from '../../session/context.ts';

interface FieldProps extends Omit<ComponentProps<'textarea'>, 'value'> {
  label: string;
  value: string;
  /** Gives the reason if the text is refused. */
  onCommit: (text: string) => Promise<string | undefined>;
  prose?: boolean;
}

/** One wrapping line. Enter, Save or leaving it commits; refused text stays, with the reason under it, until Escape. */
export function Field({ label, value, onCommit, prose, ...rest }: FieldProps) {
  const session = useSession();
  const [draft, setDraft] = useState<{ text: string; over: string; problem?: string; sent?: boolean }>();
  const element = useRef<HTMLTextAreaElement>(null);
  const problemId = useId();
  // A text that was sent stands until the file's value changes, and then gives way to that.
  if (draft?.sent && draft.over !== value) setDraft(undefined);

  const commit = async () => {
    if (!draft || draft.sent || draft.problem) return draft?.problem;
    const text = draft.text.trim();
    if (text === value) {
      setDraft(undefined);
      return undefined;
    }
    const sent = { ...draft, over: value, sent: true };
    setDraft(sent);
    const problem = await session.heldText.follow(onCommit(text));
    if (problem && !element.current) session.toast(`"${text}" was not taken. ${problem}`, 'error');
    setDraft((now) => (now !== sent ? now : problem ? { ...draft, problem } : undefined));
    return problem;
  };
  useHeldText(draft !== undefined, commit);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') void commit();
    else if (event.key === 'Escape' && draft) setDraft(undefined);
    else return;
    event.preventDefault();
  };
  return (
    <div className="chart-field">
      <textarea
        ref={element}
        className="input"
        rows={1}
        data-prose={prose || undefined}
        aria-label={label}
        aria-invalid={draft?.problem !== undefined}
        aria-describedby={draft?.problem && problemId}
        spellCheck={false}
        readOnly={draft?.sent}
        value={draft?.text ?? value}
        onChange={({ target }) => setDraft({ text: target.value.replace(/\s*\n\s*/g, ' '), over: value })}
        onBlur={commit}
        onKeyDown={onKeyDown}
        {...rest}
      />
      {draft?.problem && (
        <p id={problemId} role="alert">
          {draft.problem}
        </p>
      )}
    </div>
  );
}

/** A select whose every change is an edit. The arrow keys open its list, where they would otherwise make one edit each. */
export function Choice(props: ComponentProps<typeof Select>) {
  const open = (event: KeyboardEvent<HTMLSelectElement>) => {
    if (!event.key.startsWith('Arrow') || !('showPicker' in HTMLSelectElement.prototype)) return;
    event.preventDefault();
    event.currentTarget.showPicker();
  };
  return <Select onKeyDown={open} {...props} />;
}

/** A line of the form. Its controls carry their own labels. */
export function Entry({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="chart-entry">
      <span className="muted">{name}</span>
      <div>{children}</div>
    </div>
  );
}
