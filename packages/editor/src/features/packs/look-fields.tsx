import type { Figure } from '@ethogram/tools/view';
import { Select } from '../../kit/select.tsx';
import { SHAPES } from '../../world/shapes.ts';
import { SpeciesIcon } from '../../world/species-icon.tsx';

export type NewLook = Pick<Figure, 'shape' | 'color'>;

/** Each stands out on grass and on water. */
const COLORS = ['#efe6d5', '#6b5442', '#d9682b', '#8d6bd1', '#e0c23c', '#d1527a'];

/** A look that differs from those of the last few species made. */
export const nextLook = (made: number): NewLook => ({ shape: 'beast', color: COLORS[made % COLORS.length]! });

export function LookFields({ look, onChange }: { look: NewLook; onChange: (look: NewLook) => void }) {
  return (
    <div className="row look-fields">
      <label className="form-field spacer">
        Shape
        <Select
          label="Shape"
          value={look.shape}
          options={Object.keys(SHAPES)}
          onChange={(shape) => onChange({ ...look, shape: shape as NewLook['shape'] })}
        />
      </label>
      <label className="form-field">
        Color
        <input
          className="input"
          type="color"
          value={look.color}
          onChange={({ target }) => onChange({ ...look, color: target.value })}
        />
      </label>
      <SpeciesIcon look={look} size={44} />
    </div>
  );
}
