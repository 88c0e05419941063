import type { ChartInfo, ChartTransition } from '@ethogram/tools/view';
import { isWithin } from './chart-types.ts';
import type { Arrow, Caption, Outline, Shape } from './layout/outline.ts';
import { guardParts, itemText, triggerText } from './wording.ts';

function captionOf(chart: ChartInfo, transition: ChartTransition, descriptions: boolean): Caption {
  const { index, description, otherwise, targets, source, actions } = transition;
  const loop = targets.includes(source) ? '↻' : '';
  const trigger = [loop, triggerText(transition)].filter(Boolean).join(' ');
  const caption = { transition: index, trigger, parts: guardParts(transition), prose: false };
  if (descriptions && description?.trim())
    return { ...caption, parts: [description.trim().replace(/\s+/g, ' ').replace(/\.$/, '')], prose: true };
  if (caption.parts.length > 0) return caption;
  if (otherwise) return { ...caption, parts: ['otherwise'], prose: true };
  if (targets.length === 0 && actions.length > 0)
    return { ...caption, parts: [`/ ${actions.map((item) => itemText(chart, item)).join('; ')}`] };
  return transition.trigger === 'tick' ? { ...caption, parts: ['next step'], prose: true } : caption;
}

export function outlineOf(chart: ChartInfo, descriptions: boolean): Outline {
  const shapes = new Map<string, Shape>();
  for (const { index, key, type, parent, children } of chart.states.slice(1)) {
    const holder = chart.states[parent]!;
    const initial = holder.type === 'compound' && holder.initial.includes(index);
    const id = `s${index}`;
    const frame = children.length > 0;
    shapes.set(id, {
      id,
      role: 'state',
      state: index,
      parent: `s${parent}`,
      name: key,
      type,
      initial,
      frame,
      captions: [],
    });
  }
  const standIn = (role: 'any' | 'again', state: number): string => {
    const id = `${role}${state}`;
    const name = role === 'any' ? 'any state' : 'start again';
    const plain = { type: 'atomic', initial: false, frame: false } as const;
    if (!shapes.has(id)) shapes.set(id, { id, role, state, parent: `s${state}`, name, captions: [], ...plain });
    return id;
  };
  const arrows = new Map<string, Arrow>();
  const arrow = (from: string, to: string): Arrow => {
    const id = `${from}-${to}`;
    if (!arrows.has(id)) arrows.set(id, { id, from, to, captions: [] });
    return arrows.get(id)!;
  };
  const ends = (source: number, target: number): [string, string] => [
    isWithin(chart, target, source) ? standIn('any', source) : `s${source}`,
    isWithin(chart, source, target) ? standIn('again', target) : `s${target}`,
  ];
  for (const transition of chart.transitions) {
    const { source, targets } = transition;
    const caption = captionOf(chart, transition, descriptions);
    const others = new Set(targets.filter((target) => target !== source));
    for (const target of others) arrow(...ends(source, target)).captions.push(caption);
    if (others.size > 0) continue;
    const own = shapes.get(`s${source}`);
    (own && !own.frame ? own : shapes.get(standIn('any', source))!).captions.push(caption);
  }
  for (const { index, type, initial } of chart.states)
    if (type === 'history') for (const target of initial) if (target !== index) arrow(...ends(index, target));
  return { shapes: [...shapes.values()], arrows: [...arrows.values()] };
}
