import type { ExprOf } from '../model/expression.ts';
import { placeOf, present, value } from './expressions.ts';
import { RANKED, UNRANKED } from './sets.ts';
import { builtIn, type Atoms, type Writer } from './writer.ts';

/** Takes the atoms of all the arguments in a row, and gives the source of each atom of the result. */
type Inline = (w: Writer, ...atoms: string[]) => Atoms;

const extra = (w: Writer, name: string, slot?: string): string => w.cell(`extra("${name}").data`, slot);

function offset(w: Writer, ...ends: string[]): Atoms {
  const { wrap, width, height } = w.sim.space;
  const [x, y, toX, toY] = ends.length > 2 ? ends : [...placeOf(w, 's'), ...ends];
  return [width, height].map((size, i) => {
    const d = w.hold(i === 0 ? `${toX}-${x}` : `${toY}-${y}`);
    return wrap ? w.hold(`${d}*2>${size}?${d}-${size}:${d}*2<-${size}?${d}+${size}:${d}`) : d;
  });
}

const length = (x?: string, y?: string): string => `Math.sqrt(${x}*${x}+${y}*${y})`;
const math =
  (name: string): Inline =>
  (w, x) => [w.finite(w.hold(`Math.${name}(${x})`))];

/**
 * Second forms of the built-in words that stand in inner loops, where a call would put numbers on the heap. Each must
 * give its word's result bit for bit, which a test holds them to. An entry serves every word of its name.
 */
export const inlineWords: Readonly<Record<string, Inline>> = {
  ...Object.fromEntries(['abs', 'floor', 'ceil', 'round', 'sign', 'sqrt'].map((name) => [name, math(name)])),
  min: (_w, a, b) => [`Math.min(${a},${b})`],
  max: (_w, a, b) => [`Math.max(${a},${b})`],
  clamp: (_w, x, low, high) => [`Math.min(Math.max(${x},${low}),${high})`],
  chance: (_w, probability) => [`sim.random(s)<${probability}`],
  random: (_w, low, high) => [low ? `${low}+sim.random(s)*(${high}-${low})` : 'sim.random(s)'],
  vec: (_w, x, y) => [x, y],
  length: (_w, x, y) => [length(x, y)],
  position: (w, ...of) => (of.length > 0 ? of : placeOf(w, 's')),
  tile: (w, ...of) => (of.length > 0 ? of.map((axis) => `Math.floor(${axis})`) : placeOf(w, 's')),
  offset,
  distance(w, ...ends) {
    const [dx, dy] = offset(w, ...ends);
    return [w.sim.space.manhattan ? `Math.abs(${dx})+Math.abs(${dy})` : length(dx, dy)];
  },
  heading(w, of) {
    const slot = of ? present(w, of) : 's';
    return [extra(w, 'headingX', slot), extra(w, 'headingY', slot)];
  },
  steer(w, x, y) {
    const forces = [extra(w, 'forceX'), extra(w, 'forceY')];
    const sums = [w.hold(`${forces[0]}+${x}`), w.hold(`${forces[1]}+${y}`)];
    w.finite(w.hold(sums.join('+')));
    w.set(forces, sums);
    return [];
  },
  species: (w, who) => [`sim.breeds[${w.cell('breed', w.cell('body', present(w, who)))}].profile.species?.id??""`],
};

export function wordCall(w: Writer, { word, args, type }: ExprOf<'word'>): Atoms {
  const values = args.map((arg) => value(w, arg, word.ranks ? RANKED : UNRANKED));
  const isBuiltIn = builtIn.has(word);
  if (isBuiltIn && Object.hasOwn(inlineWords, word.name))
    return inlineWords[word.name]!(w, ...values.flat()).map((source) => w.hold(source));
  const packed = values.map((atoms) => {
    if (atoms.length < 2) return atoms[0]!;
    // No word keeps a vector that it is given, so one object serves every call from here.
    const vector = w.constant({ x: 0.5, y: 0.5 });
    w.set([`${vector}.x`, `${vector}.y`], atoms);
    return vector;
  });
  const result = w.unpack(type, w.call(word.run, 'sim,s', ...packed));
  if (!isBuiltIn || word.effect === 'action') w.upheaval();
  return result;
}
