import type { ComponentProps } from 'react';

interface SelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  label: string;
  value: string;
  options: readonly (string | { value: string; label: string })[];
  onChange: (value: string) => void;
}

export function Select({ label, options, onChange, className = '', ...rest }: SelectProps) {
  return (
    <select
      className={`input ${className}`}
      aria-label={label}
      title={label}
      onChange={(event) => onChange(event.target.value)}
      {...rest}
    >
      {options
        .map((option) => (typeof option === 'string' ? { value: option, label: option } : option))
        .map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
    </select>
  );
}
