import { TextField } from './text-field.tsx';
import { readNumber } from './typed-number.ts';

interface NumberFieldProps {
  label: string;
  value: number;
  onCommit: (value: number) => void;
  min?: number;
  max?: number;
  /** Of the up and down arrows. */
  step?: number;
  whole?: boolean;
  /** Shown in place of the value, such as a rounded form of it. */
  text?: string;
}

/** Drops the noise that adding decimals leaves. */
const tidy = (value: number): number => Number(value.toPrecision(12));

/** Commits on Enter or on leaving, and never what is empty, unfinished or out of range. */
export function NumberField(props: NumberFieldProps) {
  const {
    label,
    value,
    onCommit,
    min = -Infinity,
    max = Infinity,
    step = 1,
    whole,
    text = String(Number.isInteger(value) ? value : tidy(value)),
  } = props;
  const problemWith = (typed: string) => {
    if (typed.trim() === '') return undefined;
    const number = readNumber(typed);
    if (typeof number !== 'number') return `${label} ${number.problem}`;
    if (whole && !Number.isInteger(number)) return `${label} must be a whole number, not ${number}.`;
    if (number < min) return `${label} cannot be less than ${min}.`;
    return number > max ? `${label} cannot be more than ${max}.` : undefined;
  };
  return (
    <TextField
      className="number-field"
      inputMode="decimal"
      label={label}
      value={text}
      problemWith={problemWith}
      onCommit={(typed) => {
        const number = readNumber(typed);
        if (typeof number === 'number') onCommit(number);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
        event.preventDefault();
        const next = tidy(value + (event.key === 'ArrowUp' ? step : -step) * (event.shiftKey ? 10 : 1));
        onCommit(Math.min(max, Math.max(min, next)));
      }}
    />
  );
}
