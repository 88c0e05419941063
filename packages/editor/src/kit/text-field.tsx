import { useState, type ComponentProps } from 'react';
import { useMessages } from './toast.tsx';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string;
  onCommit: (text: string) => void;
  /** Why a text cannot be taken, if it cannot. */
  problemWith?: (text: string) => string | undefined;
}

/** Keeps what is typed to itself until Enter or a move of the focus; Escape takes it back. */
export function TextField({ label, value, onCommit, problemWith, className = '', onKeyDown, ...rest }: TextFieldProps) {
  const { toast } = useMessages();
  const [draft, setDraft] = useState<string>();
  const problem = draft === undefined ? undefined : problemWith?.(draft);
  const finish = () => {
    if (problem) toast(problem, 'error');
    else if (draft !== undefined && draft !== value) onCommit(draft);
    setDraft(undefined);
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
        const saving = event.key === 's' && (event.ctrlKey || event.metaKey);
        if (event.key === 'Enter' || saving) finish();
        else if (event.key === 'Escape') setDraft(undefined);
        else if (draft === undefined) onKeyDown?.(event);
      }}
      {...rest}
    />
  );
}
