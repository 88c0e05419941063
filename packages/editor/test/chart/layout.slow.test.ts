import { fileURLToPath } from 'node:url';
import { loadContent } from '@ethogram/core/node';
import { chartInfo } from '@ethogram/tools/view';
import Elk from 'elkjs/lib/elk.bundled.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartFromDefinition } from '../../src/chart/from-xstate.ts';
import { chooseLayout } from '../../src/chart/layout/choose-layout.ts';
import { outlineOf } from '../../src/chart/outline-of.ts';
import { trials } from '../../../../test/support/trials.ts';

const elk = new Elk();
const WIDE = { width: 600, height: 330 };
const TALL = { width: 500, height: 600 };
const measure = (text, face) => text.length * { name: 7, trigger: 6, text: 5.4 }[face];
const layOut = (chart, pane) => chooseLayout(elk, outlineOf(chart, true), pane, measure);

const inside = (point, box, margin) =>
  point.x > box.x + margin &&
  point.x < box.x + box.width - margin &&
  point.y > box.y + margin &&
  point.y < box.y + box.height - margin;
const holds = (outer, inner) =>
  inside(inner, outer, -1) && inside({ x: inner.x + inner.width, y: inner.y + inner.height }, outer, -1);
const shared = (a, b, at, length) => Math.min(a[at] + a[length], b[at] + b[length]) - Math.max(a[at], b[at]);
const overlap = (a, b) => shared(a, b, 'x', 'width') > 1 && shared(a, b, 'y', 'height') > 1;
const onRim = (point, box) => inside(point, box, -1) && !inside(point, box, 1);

/** A point every two pixels. */
function walk(route) {
  return route.slice(1).flatMap((to, i) => {
    const from = route[i];
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 2);
    return Array.from({ length: steps }, (_, n) => ({
      x: from.x + ((to.x - from.x) * n) / steps,
      y: from.y + ((to.y - from.y) * n) / steps,
    }));
  });
}

function faultsOf(chart, layout) {
  const faults = [];
  const shapes = new Map(layout.shapes.map((shape) => [shape.id, shape]));
  const texts = [
    ...layout.shapes.map(({ id, text }) => ({ id, ...text })),
    ...layout.arrows.filter(({ label }) => label).map(({ id, label }) => ({ id, ...label })),
  ];
  for (const [i, text] of texts.entries()) {
    if (!holds({ x: 0, y: 0, ...layout }, text)) faults.push(`${text.id} is outside the picture`);
    for (const other of texts.slice(0, i)) if (overlap(text, other)) faults.push(`${text.id} overlaps ${other.id}`);
  }
  for (const shape of layout.shapes) {
    if (!holds(shape, shape.text)) faults.push(`the title of ${shape.id} sticks out`);
    if (shapes.has(shape.parent) && !holds(shapes.get(shape.parent), shape)) faults.push(`${shape.id} is not nested`);
  }
  for (const { id, from, to, routes, label } of layout.arrows) {
    const points = routes.flatMap(walk);
    for (const text of texts)
      if (points.some((point) => inside(point, text, 1))) faults.push(`${id} crosses ${text.id}`);
    if (!onRim(routes[0][0], shapes.get(from))) faults.push(`${id} does not start at its source`);
    if (!onRim(routes.at(-1).at(-1), shapes.get(to))) faults.push(`${id} does not end at its target`);
    if (label && !onRim(routes[0].at(-1), label)) faults.push(`${id} does not lead to its label`);
  }
  const rows = [...layout.shapes, ...layout.arrows].flatMap(({ rows, width }) =>
    rows.map((row) => ({ ...row, width })),
  );
  for (const { index } of chart.transitions)
    if (!rows.some((row) => row.transition === index)) faults.push(`transition ${index} is not shown`);
  for (const { lines, width, transition } of rows)
    if (lines.some((line) => measure(line.trigger.trim(), 'trigger') + measure(line.text, 'text') > width))
      faults.push(`the text of transition ${transition} sticks out`);
  return faults;
}

const name = fc.constantFrom('a', 'rest', 'patrolling', 'lookingForSomewhereWarmAndDryToSpendTheNight');
const guard = fc.array(fc.oneof(name, fc.constantFrom('&&', '||', '>', '0.5', 'distance(target)')), { maxLength: 14 });
const machines = fc
  .record({
    states: fc.array(fc.tuple(name, fc.nat(), fc.constantFrom('', '', '', 'parallel', 'history', 'final')), {
      minLength: 1,
      maxLength: 9,
      size: 'max',
    }),
    transitions: fc.array(fc.tuple(fc.nat(), fc.array(fc.nat(), { maxLength: 2 }), name, guard), {
      maxLength: 20,
      size: 'max',
    }),
  })
  .map(({ states, transitions }) => {
    const all = [{ id: 's0', on: {}, states: {} }];
    for (const [key, place, type] of states) {
      const open = all.filter((state) => state.type !== 'history' && state.type !== 'final');
      const parent = place % 2 ? all[0] : open[(place >> 1) % open.length];
      const state = { id: `s${all.length}`, type, target: parent.initial, on: {}, states: {} };
      parent.states[key + all.length] = state;
      parent.initial ??= key + all.length;
      all.push(state);
    }
    for (const [source, targets, event, words] of transitions) {
      const target = targets.map((index) => `#s${index % all.length}`);
      (all[source % all.length].on[event] ??= []).push({ target, guard: words.join(' ') });
    }
    return all[0];
  });

test('no label of a random chart overlaps another or is crossed by an arrow', { timeout: 600_000 }, async () => {
  const property = fc.asyncProperty(machines, fc.constantFrom(WIDE, TALL), async (machine, pane) => {
    const chart = chartFromDefinition(machine);
    expect(faultsOf(chart, await layOut(chart, pane))).toEqual([]);
  });
  await fc.assert(property, { ...trials(12), endOnFailure: true });
});

const content = await loadContent(fileURLToPath(new URL('../../../../content', import.meta.url)));
const shipped = content.behaviors
  .map((id) => chartInfo(content, `behavior/${id}`))
  .filter(({ states }) => states.length > 1);

test.for(shipped)('$id is clean, and its text stays readable in a small pane', { timeout: 120_000 }, async (chart) => {
  for (const pane of [WIDE, TALL]) {
    const layout = await layOut(chart, pane);
    expect(faultsOf(chart, layout)).toEqual([]);
    expect(Math.min(pane.width / layout.width, pane.height / layout.height)).toBeGreaterThan(0.8);
  }
});
