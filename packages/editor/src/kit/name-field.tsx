import { useEffect, useId } from 'react';

const MOST_LETTERS = 64;

/** Why a name cannot be an id and a file's name, if it cannot. Case does not count, since it does not on every disk. */
export function nameProblem(name: string, taken: readonly string[]): string | undefined {
  if (name === '') return undefined;
  if (!/^[\p{L}\p{N}_][\p{L}\p{N}_-]*$/u.test(name)) return 'Use letters, digits, - and _, with no spaces.';
  if (name.length > MOST_LETTERS) return `Use at most ${MOST_LETTERS} characters.`;
  if (/^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name)) return 'Windows cannot hold a file of that name.';
  return taken.some((other) => other.toLowerCase() === name.toLowerCase()) ? `"${name}" is taken.` : undefined;
}

interface NameFieldProps {
  label: string;
  value: string;
  problem: string | undefined;
  onChange: (name: string) => void;
  onEnter: () => unknown;
}

export function NameField({ label, value, problem, onChange, onEnter }: NameFieldProps) {
  const id = useId();
  // A dialog that has just shut hands the focus back a moment later, which must not take it from this one.
  useEffect(() => {
    const timer = setTimeout(
      () => document.activeElement?.matches('input, select') || document.getElementById(id)?.focus(),
    );
    return () => clearTimeout(timer);
  }, [id]);
  return (
    <div className="form-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="input"
        autoFocus
        autoComplete="off"
        spellCheck={false}
        aria-invalid={problem !== undefined}
        value={value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.value.normalize())}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          onEnter();
        }}
      />
      {problem && <span role="alert">{problem}</span>}
    </div>
  );
}
