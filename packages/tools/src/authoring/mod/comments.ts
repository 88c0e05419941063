import { createScanner } from 'jsonc-parser';
import { isRecord, type Doc } from '#toolkit';
import { same } from '../text/diff.ts';
import { docAt, parseText, type Path } from '../text/paths.ts';
import type { Comments } from '../text/print.ts';

/** A comment, and the value that it is about: the one that ends or starts on its line, or else the one below. */
interface Comment {
  readonly text: string;
  readonly path: Path;
}

function pathAbout(doc: Doc, text: string, offset: number): Path {
  const line = text.lastIndexOf('\n', offset) + 1;
  const children = [...(doc.children?.entries() ?? [])];
  const endOf = ({ span }: Doc): number => span.offset + span.length;
  const [step, around] = children.find(([, child]) => child.span.offset < offset && offset < endOf(child)) ?? [];
  if (around) {
    const inner = pathAbout(around, text, offset);
    const opensLine = around.span.offset >= line && (docAt(around, inner.slice(0, 1))?.keySpan.offset ?? 0) > offset;
    return opensLine ? [step!] : [step!, ...inner];
  }
  const [about] =
    children.findLast(([, child]) => endOf(child) > line && endOf(child) <= offset) ??
    children.find(([, child]) => child.span.offset > offset) ??
    [];
  return about === undefined ? [] : [about];
}

function commentsIn(text: string): Comment[] {
  const root = parseText(text);
  const comments: Comment[] = [];
  const scanner = createScanner(text);
  while ((scanner.scan(), scanner.getTokenOffset() < text.length)) {
    const offset = scanner.getTokenOffset();
    const token = text.slice(offset, offset + scanner.getTokenLength()).trim();
    if (!/^\/[/*]/.test(token)) continue;
    const path = offset < root.span.offset ? [] : pathAbout(root, text, offset);
    comments.push({
      text: token,
      path: path.length === 1 && /^(id|patches|\$schema)$/.test(String(path[0])) ? [] : path,
    });
  }
  return comments;
}

/** Those of `comments` that `others` lack. A comment that has only moved, as with its state, is still the same one. */
function lacking(comments: readonly Comment[], others: readonly Comment[]): Comment[] {
  const free = new Set(others);
  const take = (test: (other: Comment) => boolean): boolean => free.delete([...free].find(test)!);
  return comments
    .filter((comment) => !take((other) => same(other, comment)))
    .filter(({ text }) => !take((other) => other.text === text));
}

/** An object or a list in a patch, and one of its keys or indexes. */
type Slot = readonly [holder: object, step: string | number];

/** Where the operators of a patch hold an item of a list. */
function slotOfItem(operators: Record<string, unknown>, item: unknown): Slot | undefined {
  const { $add, $before, $change } = operators;
  if (isRecord($change) && isRecord(item) && typeof item.id === 'string' && Object.hasOwn($change, item.id))
    return [$change, item.id];
  const lists = [$add, ...Object.values(isRecord($before) ? $before : {})].filter((list) => Array.isArray(list));
  const list = lists.find((items) => items.some((other) => same(other, item)));
  return list && [list, list.findIndex((other) => same(other, item))];
}

/** Where a patch holds the value that a file has at `path`. A short form holds all that is in it. */
function slotFor(patch: object, file: Doc, path: Path): Slot | undefined {
  let slot: Slot | undefined = [patch, 'patches'];
  let value: unknown = patch;
  for (const [depth, step] of path.entries()) {
    if (typeof value !== 'object' || value === null) break;
    if (typeof step === 'number' && isRecord(value))
      slot = slotOfItem(value, docAt(file, path.slice(0, depth + 1))?.value);
    else slot = Object.hasOwn(value, step) ? [value, step] : undefined;
    if (!slot) break;
    value = Reflect.get(...slot);
  }
  return slot;
}

const EXCERPT = 60;
const quoted = ({ text }: Comment): string => {
  const words = text
    .replace(/^\/[/*]+|\*\/$/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return `"${words.length > EXCERPT ? `${words.slice(0, EXCERPT)}…` : words}"`;
};

/**
 * Adds to `placed` the comments that were typed into a file, each above the value in `patch` that it is about. Gives, in
 * words, those that have no such value, and those that were taken out.
 */
export function carryComments(name: string, before: string, after: string, patch: object, placed: Comments): string[] {
  const [olds, nows] = [commentsIn(before), commentsIn(after)];
  const file = parseText(after);
  const typed = lacking(nows, olds);
  const left: string[] = [];
  for (const comment of typed) {
    const slot = slotFor(patch, file, comment.path);
    if (slot) placed.push({ holder: slot[0], step: slot[1], text: comment.text });
    else left.push(`The comment ${quoted(comment)} in ${name}: the patch does not hold the value that it is about.`);
  }
  const old = parseText(before);
  for (const comment of lacking(olds, nows)) {
    const isRewritten = typed.some(({ path }) => same(path, comment.path));
    if (!isRewritten && same(docAt(old, comment.path)?.value, docAt(file, comment.path)?.value))
      left.push(`Taking out the comment ${quoted(comment)} in ${name}: a mod leaves that file as it is.`);
  }
  return left;
}
