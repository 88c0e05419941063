import { checkPacks } from '@ethogram/core';
import { chartInfo } from '@ethogram/tools/view';
import { beforeEach, expect, test } from 'vitest';
import { showInText, targetOfPick } from '../../src/chart/shown-chart.ts';
import { useSelection } from '../../src/selection/selection-store.ts';
import { useWorkspace } from '../../src/workspace/workspace-store.ts';

const path = 'behaviors/owl.json';
const RULE = '{ "guard": "stateTime > 9", "target": "flying" }';
const text = `{ "id": "owl", "initial": "perched", "states": { "perched": { "tick": [${RULE}] }, "flying": {} } }`;
const files = { 'pack.json': '{ "format": 1, "id": "wood", "version": "1.0.0" }', [path]: text };
const pack = { key: 'k', name: 'wood', writable: true, enabled: true, files, saved: {} };
const chart = chartInfo(checkPacks([pack]).content, 'owl');
const caretAt = (word) => targetOfPick(chart, { pack: 'k', path, offset: text.indexOf(word), length: 0, open: false });

beforeEach(() => useWorkspace.setState({ packs: [pack], good: [pack] }));

test('a caret in the text picks the innermost state or transition round it', () => {
  expect(caretAt('stateTime')).toEqual({ kind: 'transition', index: 0 });
  expect(caretAt('tick')).toEqual({ kind: 'state', index: 1 });
  expect(caretAt('flying":')).toEqual({ kind: 'state', index: 2 });
  expect(caretAt('initial')).toBeUndefined();
});

test('a caret in a text that has not passed yet picks nothing', () => {
  useWorkspace.setState({ packs: [{ ...pack, files: { ...files, [path]: `oops ${text}` } }] });
  expect(caretAt('stateTime')).toBeUndefined();
});

test('a transition picked on the chart is selected in the text', () => {
  showInText(chart, { kind: 'transition', index: 0 });
  expect(useSelection.getState().position).toMatchObject({
    pack: 'k',
    path,
    offset: text.indexOf(RULE),
    length: RULE.length,
  });
});
