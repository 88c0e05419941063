/** A bar filled from 0 to 1. It only illustrates a number that is written beside it. */
export function Meter({ share, color }: { share: number; color?: string }) {
  return (
    <span className="meter" aria-hidden>
      <span style={{ width: `${100 * Math.min(1, Math.max(0, share))}%`, backgroundColor: color }} />
    </span>
  );
}
