import {
  HighlightStyle,
  StreamLanguage,
  foldService,
  syntaxHighlighting,
  type StringStream,
} from '@codemirror/language';
import { tags } from '@lezer/highlight';

interface Reading {
  inComment: boolean;
  /** In a string that is an expression, whose parts are colored one by one. */
  inExpression: boolean;
  /** The last key of each open bracket. */
  keys: string[];
}

const EXPRESSION_KEY = /^(tick|lateTick|entry|exit|actions|first|guard|each|value|where|orderBy|within|around|from)$/;

function readExpression(stream: StringStream, state: Reading): string | null {
  if (stream.eat('"')) {
    state.inExpression = false;
    return 'string';
  }
  if (stream.match(/^'[^'"]*'?/)) return 'string';
  if (stream.match(/^\d[\d.]*|^(true|false|null)\b/)) return 'number';
  if (stream.match(/^\w+(?=\()/)) return 'keyword';
  if (!stream.match(/^\w+|^\\./)) stream.next();
  return null;
}

function token(stream: StringStream, state: Reading): string | null {
  const { keys } = state;
  if (stream.sol()) state.inExpression = false;
  if (state.inExpression) return readExpression(stream, state);
  if (state.inComment || stream.match('/*')) {
    state.inComment = !stream.match(/^.*?\*\//);
    if (state.inComment) stream.skipToEnd();
    return 'comment';
  }
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^"(?:[^"\\]|\\.)*"(?=\s*:)/)) {
    keys[keys.length - 1] = stream.current().slice(1, -1);
    return 'propertyName';
  }
  if (stream.eat('"')) {
    const named = keys.length >= 3 && keys.at(-1) === keys[2] && /^(formulas|routines)$/.test(keys[1]!);
    state.inExpression = named || EXPRESSION_KEY.test(keys.at(-1)!) || stream.peek() === '=';
    if (!state.inExpression) stream.match(/^(?:[^"\\]|\\.)*"?/);
    return 'string';
  }
  if (stream.match(/^-?\d[\d.eE+-]*|^(true|false|null)\b/)) return 'number';
  const sign = stream.next();
  if (sign === '{' || sign === '[') keys.push(sign === '[' ? keys.at(-1)! : '');
  else if ((sign === '}' || sign === ']') && keys.length > 1) keys.pop();
  return 'punctuation';
}

/** CodeMirror's own JSON grammar knows no comments, nor that a string can be an expression. */
const jsonc = StreamLanguage.define<Reading>({
  name: 'jsonc',
  startState: () => ({ inComment: false, inExpression: false, keys: [''] }),
  token,
  indent: ({ keys }, after, { unit }) => unit * Math.max(0, keys.length - (/^[}\]]/.test(after) ? 2 : 1)),
  languageData: {
    commentTokens: { line: '//' },
    closeBrackets: { brackets: ['(', '[', '{', '"', "'"], before: ')]}:,"' },
    indentOnInput: /^\s*[}\]]$/,
  },
});

/** From a line that ends in a bracket to the next one that is indented no deeper. */
const folding = foldService.of(({ doc }, start) => {
  const line = doc.lineAt(start);
  if (!/[{[]\s*$/.test(line.text)) return null;
  for (let number = line.number + 1; number <= doc.lines; number++) {
    const { text, from } = doc.line(number);
    const indent = text.search(/\S/);
    if (indent >= 0 && indent <= line.text.search(/\S/))
      return /[}\]]/.test(text[indent]!) ? { from: line.to, to: from + indent } : null;
  }
  return null;
});

const colors = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--json-key)' },
  { tag: tags.string, color: 'var(--success)' },
  { tag: tags.number, color: 'var(--warning)' },
  { tag: tags.keyword, color: 'var(--json-word)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.punctuation, color: 'var(--muted)' },
]);

export const language = [jsonc, folding, syntaxHighlighting(colors)];
