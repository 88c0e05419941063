// JSON with comments as a tree that keeps every character, so that each comment goes with the value that it is about.
import { parseTree, type Node, type ParseError } from 'jsonc-parser';

export interface Value {
  text: string;
  /** Of an object or a list. */
  inside?: Inside;
}

/** Apart from `members`, each part holds only space and comments. */
export interface Inside {
  brackets: '{}' | '[]';
  /** What shares the line of the opening bracket. */
  head: string;
  members: Member[];
  trailingComma: boolean;
  foot: string;
}

/** A key with its value, or an item. It is written as lead, key, colon, value, gap, comma, tail. */
export interface Member {
  lead: string;
  /** With its quotes. Empty for an item, as is `colon`. */
  key: string;
  colon: string;
  value: Value;
  gap: string;
  /** The comments that end its line. */
  tail: string;
}

const TOKEN = /"(?:[^"\\\n]|\\.)*"|\/\/[^\r\n]*|\/\*[^]*?\*\/|[\w.+-]+|\s+|[^]/g;

/** A string, a comment or a number is one token. */
export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

/** The tokens that do not come and go with the layout. */
export const wordsOf = (text: string): string[] => tokensOf(text).filter((token) => !/^[\s,]/.test(token));

/** Splits what stands between two values at its comma, and at the end of that line. */
function splitBetween(text: string): { gap: string; comma: boolean; tail: string; rest: string } {
  const tokens = tokensOf(text);
  const comma = tokens.indexOf(',');
  const after = tokens.slice(comma + 1);
  const lineEnd = after.findIndex((token) => /^\s*[\r\n]/.test(token));
  const rest = after.splice(Math.max(0, lineEnd)).join('');
  return { gap: tokens.slice(0, Math.max(0, comma)).join(''), comma: comma >= 0, tail: after.join(''), rest };
}

const endOf = ({ offset, length }: Node): number => offset + length;

function valueOf(source: string, node: Node): Value {
  const text = source.slice(node.offset, endOf(node));
  if (node.type !== 'object' && node.type !== 'array') return { text };
  const children = node.children ?? [];
  const between = [node.offset + 1, ...children.map(endOf)].map((start, i) =>
    splitBetween(source.slice(start, children[i]?.offset ?? endOf(node) - 1)),
  );
  const members = children.map((child, i): Member => {
    const [key, value = child] = node.type === 'object' ? child.children! : [];
    return {
      lead: between[i]!.rest,
      key: key ? source.slice(key.offset, endOf(key)) : '',
      colon: key ? source.slice(endOf(key), value.offset) : '',
      value: valueOf(source, value),
      gap: between[i + 1]!.gap,
      tail: between[i + 1]!.tail,
    };
  });
  const { comma: trailingComma, rest: foot } = between.at(-1)!;
  const brackets = node.type === 'object' ? '{}' : '[]';
  return { text, inside: { brackets, head: between[0]!.tail, members, trailingComma, foot } };
}

/** A whole file, as an item. Nothing if it is not JSON, or is nested too deep for the stack. */
export function parseParts(text: string): Member | undefined {
  try {
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true });
    if (!root || errors.length > 0) return undefined;
    const [lead, tail] = [text.slice(0, root.offset), text.slice(endOf(root))];
    return { lead, key: '', colon: '', value: valueOf(text, root), gap: '', tail };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export const printMember = ({ lead, key, colon, value, gap, tail }: Member, comma = ''): string =>
  lead + key + colon + value.text + gap + comma + tail;

/** Parts from two texts may not fit: what follows a line comment has to start a new line. */
export function printInside({ brackets, head, members, trailingComma, foot }: Inside, lineEnd: string): string {
  const after = (comments: string, space: string) =>
    tokensOf(comments).at(-1)?.startsWith('//') && !/^\s*[\r\n]/.test(space) ? lineEnd + space : space;
  const printed = members.map((member, i) =>
    printMember(
      { ...member, lead: after(members[i - 1]?.tail ?? head, member.lead) },
      trailingComma || i < members.length - 1 ? ',' : '',
    ),
  );
  return brackets[0]! + head + printed.join('') + after(members.at(-1)?.tail ?? head, foot) + brackets[1]!;
}
