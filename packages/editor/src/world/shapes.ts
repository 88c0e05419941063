import type { Figure } from '@ethogram/tools/view';

/** Outlines are SVG paths in a box from -50 to 50, facing right. */
interface Shape {
  body: string;
  /** `turn` points it along its heading, back upward; `mirror` only faces it left or right. */
  faces?: 'turn' | 'mirror';
  /** A part behind the body that swings about `pivot` on the x axis. */
  tail?: { path: string; pivot: number };
  light?: string;
  white?: string;
  dark?: string;
  hollow?: boolean;
  /** The color of its outline, if not dark. */
  edge?: string;
}

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const SHAPES: Record<Figure['shape'], Shape> = {
  ball: { body: circle(0, 0, 50), light: circle(-15, -17, 16) },
  ring: { body: circle(0, 0, 46), light: circle(-15, -17, 12), hollow: true },
  square: { body: 'M-36-46h72q10 0 10 10v72q0 10-10 10h-72q-10 0-10-10v-72q0-10 10-10z' },
  blob: {
    faces: 'mirror',
    body: 'M-50 18C-50-18-28-44 0-44S50-18 50 18C50 38 28 44 0 44S-50 38-50 18z',
    light: 'M-36-2C-33-20-21-32-8-34C-17-26-26-14-29 0z',
    white: circle(0, -2, 12) + circle(28, -2, 11),
    dark: circle(4, -1, 6) + circle(31, -1, 6),
  },
  fish: {
    faces: 'turn',
    body: 'M50 0C40-13 24-18 12-18L-2-30L-4-16C-16-13-26-7-34-3V3C-26 7-18 11-10 14L-12 24L2 17C22 19 40 12 50 0z',
    tail: { path: 'M-28 0L-50-22Q-42 0-50 22z', pivot: -30 },
    light: 'M48 2C36 13 18 18 2 16C-12 13-24 8-33 2C-10 6 24 7 48 2z',
    white: circle(33, -4, 4.5),
    dark: circle(34, -4, 2.6),
  },
  tentacled: {
    faces: 'turn',
    body: 'M50 0L30-20L27-11C14-14 2-13-6-10C-16-12-20-6-20 0S-16 12-6 10C2 13 14 14 27 11L30 20z',
    tail: {
      path: 'M-16-9Q-32-18-48-12Q-32-12-20-4Q-38-8-58-3Q-38-3-22 0Q-38 3-58 5Q-38 8-20 4Q-32 12-48 14Q-32 18-16 9z',
      pivot: -16,
    },
    white: circle(-10, -4, 5),
    dark: circle(-10, -4, 2.8),
  },
  beast: {
    edge: '#ffffffd0',
    faces: 'mirror',
    body: 'M-34-14Q-10-20 14-19L22-28L23-42L32-31L38-28L52-17L49-9L33-7L26 10L25 38H15L12 15H-16L-22 24L-21 38H-31L-37 12L-38-2L-50 8Q-50-10-34-14z',
    dark: circle(35, -21, 2.6),
  },
  bird: {
    faces: 'turn',
    body: 'M44 0L34-4Q28-9 20-7Q22-36-22-54Q-2-28-4-7L-20-4L-48-15L-34 0L-48 15L-20 4L-4 7Q-2 28-22 54Q22 36 20 7Q28 9 34 4z',
  },
  person: {
    edge: '#ffffffd0',
    body: `${circle(0, -34, 15)}M-14-16H14Q24-16 25-4L27 16H18L15 0L14 50H3L0 20L-3 50H-14L-15 0L-18 16H-27L-25-4Q-24-16-14-16z`,
  },
  bones: {
    edge: '#ffffffd0',
    body: 'M-26 14L14-26A13 13 0 1 1 36-36A13 13 0 1 1 26-14L-14 26A13 13 0 1 1-36 36A13 13 0 1 1-26 14z',
  },
};

const paths = new Map<string, Path2D>();
function pathOf(outline: string): Path2D {
  if (!paths.has(outline)) paths.set(outline, new Path2D(outline));
  return paths.get(outline)!;
}

const DETAIL_FROM_PIXELS = 11;

/** Draws about the origin, `pixels` long. `beat` swings the tail. It leaves the context transformed. */
export function drawShape(
  context: CanvasRenderingContext2D,
  { shape: name, color }: Pick<Figure, 'shape' | 'color'>,
  pixels: number,
  angle = 0,
  beat = 0,
): void {
  const shape = SHAPES[name];
  const scale = pixels / 100;
  const flip = Math.cos(angle) < -0.01 ? -1 : 1;
  if (shape.faces === 'turn') context.rotate(angle);
  context.scale(shape.faces === 'mirror' ? flip * scale : scale, shape.faces === 'turn' ? flip * scale : scale);
  const fill = (outline: string | undefined, style: string) => {
    if (!outline) return;
    context.fillStyle = style;
    context.fill(pathOf(outline));
  };
  const detailed = pixels >= DETAIL_FROM_PIXELS;
  if (shape.tail) {
    // Shearing about the pivot swings it without a second transform to undo.
    const swing = 0.25 * Math.sin(beat);
    context.transform(1, swing, 0, 1, 0, -swing * shape.tail.pivot);
    fill(shape.tail.path, color);
    context.transform(1, -swing, 0, 1, 0, swing * shape.tail.pivot);
  }
  if (shape.hollow || (detailed && !shape.tail)) {
    context.lineJoin = 'round';
    context.lineWidth = (shape.hollow ? 1.2 : 2) / scale;
    context.strokeStyle = shape.hollow ? color : (shape.edge ?? '#10181c99');
    context.stroke(pathOf(shape.body));
  }
  if (!shape.hollow) fill(shape.body, color);
  if (!detailed) return;
  fill(shape.light, '#ffffff66');
  fill(shape.white, '#fff');
  fill(shape.dark, '#16202a');
}
