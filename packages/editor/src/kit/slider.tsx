import { useEffect, useEffectEvent, useRef, useState, type CSSProperties } from 'react';

/** A live value to show on the track. */
export interface SliderMark {
  label: string;
  value: number;
}

interface SliderProps {
  marks?: readonly SliderMark[];
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** On every move. */
  onChange?: (value: number) => void;
  /** On letting go, and on each key. */
  onCommit?: (value: number) => void;
}

/** A round increment that gives a range between 100 and 1,000 stops. */
export const stepFor = (min: number, max: number): number =>
  max > min ? Number(`1e${Math.floor(Math.log10((max - min) / 100))}`) : 1;

export function Slider({ label, value, min, max, step = stepFor(min, max), onChange, onCommit }: SliderProps) {
  const input = useRef<HTMLInputElement>(null);
  const [held, setHeld] = useState<number>();
  const release = useEffectEvent(() => {
    if (held !== undefined) onCommit?.(held);
    setHeld(undefined);
  });
  // React's onChange is the DOM's `input`. A drag that ends where it began has no `change`, so the pointer counts too.
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['change', 'pointerup', 'blur']) input.current!.addEventListener(type, () => release(), stop);
    return () => stop.abort();
  }, []);
  const shown = held ?? value;
  return (
    <input
      ref={input}
      type="range"
      className="slider"
      aria-label={label}
      style={{ '--share': `${(100 * (shown - min)) / (max - min || 1)}%` } as CSSProperties}
      {...{ min, max, step }}
      value={shown}
      onChange={({ target }) => {
        setHeld(target.valueAsNumber);
        onChange?.(target.valueAsNumber);
      }}
    />
  );
}
