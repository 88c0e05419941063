import { checkPacks } from '@ethogram/core';
import { chartInfo } from '@ethogram/tools/view';
import { beforeEach, expect, test } from 'vitest';
import { showInText, targetOfPick } from '../../src/chart/shown-chart.ts';
import { openSession } from '../open-session.ts';

const path = 'behaviors/owl.json';
const RULE = '{ "guard": "stateTime > 9", "target": "flying" }';
const text = `{ "id": "owl", "initial": "perched", "states": { "perched": { "tick": [${RULE}] }, "flying": {} } }`;
const files = { 'pack.json': '{ "format": 1, "id": "wood", "version": "1.0.0" }', [path]: text };
const pack = { name: 'k', files };
let session;
const chart = chartInfo(checkPacks([pack]).content, 'owl');
const caretAt = (word) =>
  targetOfPick(session, chart, { pack: 'k', path, offset: text.indexOf(word), length: 0, open: false });

beforeEach(async () => {
  session = await openSession([pack]);
});

test('a caret in the text picks the innermost state or transition round it', () => {
  expect(caretAt('stateTime')).toEqual({ kind: 'transition', index: 0 });
  expect(caretAt('tick')).toEqual({ kind: 'state', index: 1 });
  expect(caretAt('flying":')).toEqual({ kind: 'state', index: 2 });
  expect(caretAt('initial')).toBeUndefined();
});

test('a caret in a text that has not passed yet picks nothing', () => {
  session.workspace.transact('Slip', [{ pack: 'k', path, text: `oops ${text}` }]);
  expect(caretAt('stateTime')).toBeUndefined();
});

test('a transition picked on the chart is selected in the text', () => {
  showInText(session, chart, { kind: 'transition', index: 0 });
  expect(session.selection.getState().position).toMatchObject({
    pack: 'k',
    path,
    offset: text.indexOf(RULE),
    length: RULE.length,
  });
});
