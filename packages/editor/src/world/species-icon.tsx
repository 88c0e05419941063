import type { SpeciesInfo } from '@ethogram/tools/view';
import { SHAPES } from './shapes.ts';

export function SpeciesIcon({ look, size = 18 }: { look: SpeciesInfo['look']; size?: number }) {
  const { body, tail, light, white, dark, hollow } = SHAPES[look.shape ?? 'ball'];
  return (
    <svg viewBox="-58 -58 116 116" width={size} height={size} style={{ flex: 'none' }} aria-hidden>
      <g fill={hollow ? 'none' : look.color} stroke="var(--border-strong)" strokeWidth={8} paintOrder="stroke">
        <path d={tail?.path} />
        <path d={body} />
      </g>
      <path d={light} fill="#fff6" />
      <path d={white} fill="#fff" />
      <path d={dark} fill="#16202a" />
    </svg>
  );
}
