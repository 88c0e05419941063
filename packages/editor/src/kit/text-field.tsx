import { use, useState, type ComponentProps } from 'react';
import { HeldTextContext, useHeldText } from './held-text.ts';
import { useMessages } from './toast.tsx';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string;
  /** If it gives a promise, Save waits for that. */
  onCommit: (text: string) => unknown;
  /** Why a text cannot be taken, if it cannot. */
  problemWith?: (text: string) => string | undefined;
}

/** Keeps what is typed to itself until Enter, Save or a move of the focus; Escape takes it back. */
export function TextField({ label, value, onCommit, problemWith, className = '', onKeyDown, ...rest }: TextFieldProps) {
  const { toast } = useMessages();
  const held = use(HeldTextContext)!;
  const [draft, setDraft] = useState<string>();
  const problem = draft === undefined ? undefined : problemWith?.(draft);
  const commit = async () => {
    setDraft(undefined);
    if (draft !== undefined && draft !== value) await onCommit(draft);
    return undefined;
  };
  useHeldText(draft !== undefined && draft !== value, () => problem ?? commit());
  const finish = () => {
    if (problem) {
      toast(problem, 'error');
      setDraft(undefined);
    } else if (draft !== undefined) void held.follow(commit()).then((failure) => failure && toast(failure, 'error'));
  };
  return (
    <input
      className={`input ${className}`}
      aria-label={label}
      aria-invalid={problem !== undefined}
      title={problem}
      autoComplete="off"
      spellCheck={false}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key === 'Enter') finish();
        else if (event.key === 'Escape') setDraft(undefined);
        else if (draft === undefined) onKeyDown?.(event);
      }}
      {...rest}
    />
  );
}
