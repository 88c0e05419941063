import { expect, test } from 'vitest';
import type { TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { connect, manifest, type Client } from './client.ts';

const FILE = 'farm/worlds/field.json';
const files = { 'farm/pack.json': manifest('farm'), [FILE]: '{ "id": "field" }', 'other.json': '{"a":1}' };
const SPACES = { tabSize: 2, insertSpaces: true };

async function formatted(client: Client, text: string, params: object = {}): Promise<string> {
  await client.open(FILE, text);
  const method = 'range' in params ? 'rangeFormatting' : 'formatting';
  const edits = await client.ask<TextEdit[]>(method, FILE, undefined, { options: SPACES, ...params });
  return TextDocument.applyEdits(TextDocument.create('', 'json', 0, text), edits);
}

test('a file or a range is laid out as JSON, and only its white space changes', async () => {
  const client = await connect(files);
  expect(client.capabilities).toMatchObject({
    documentFormattingProvider: true,
    documentRangeFormattingProvider: true,
  });
  expect(await formatted(client, '// Flat.\n{"id":"field", // Its name.\n"tick":["a  =  1.50"],}\n')).toBe(
    '// Flat.\n{\n  "id": "field", // Its name.\n  "tick": [\n    "a  =  1.50"\n  ],\n}\n',
  );
  const tabs = { tabSize: 4, insertSpaces: false };
  expect(await formatted(client, '\uFEFF{"id":"field",\r\n"seed":1}', { options: tabs })).toBe(
    '\uFEFF{\r\n\t"id": "field",\r\n\t"seed": 1\r\n}',
  );
  const range = { start: { line: 2, character: 0 }, end: { line: 2, character: 10 } };
  expect(await formatted(client, '{\n  "id":"field",\n  "seed":1  \n}\n', { range })).toBe(
    '{\n  "id":"field",\n  "seed": 1  \n}\n',
  );
  const broken = '{"id":"fie\n,"seed": 1,5}';
  expect(await formatted(client, broken)).toBe(broken);
  expect(await formatted(client, '{\n"vars":{"a":1} // ethogram-ignore unused-var\n}')).toBe(
    '{\n  "vars": { "a": 1 } // ethogram-ignore unused-var\n}',
  );
  expect(await client.ask('formatting', 'other.json', undefined, { options: SPACES })).toBeNull();
});

test('line breaks stay if the setting for plain JSON says so', async () => {
  const client = await connect(files, {
    capabilities: { workspace: { configuration: true } },
    settings: (section) => section === 'json.format.keepLines' || undefined,
  });
  expect(await formatted(client, '{\n"id":"field",\n      "space":{"type":"none"}\n}\n')).toBe(
    '{\n  "id": "field",\n  "space": { "type": "none" }\n}\n',
  );
});
