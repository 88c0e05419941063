import { didYouMean } from '../diagnostics/suggest.ts';
import type { SyntaxOf } from '../expression/parse.ts';
import type { Expr } from '../model/expression.ts';
import { NUMBER, VECTOR, type Type } from '../model/types.ts';
import type { Form } from '../words/forms.ts';
import { parseArgument, type Word, type WordType } from '../words/word.ts';
import { accepts, coerce, type Wanted } from './coerce.ts';
import { checkExpr, isBroken } from './expressions.ts';
import { checkForm } from './forms.ts';
import { checkField, checkOwn } from './names.ts';
import { broken, mistake, node, spanOf, type Site } from './scope.ts';

const typeOf = (type: WordType): Type =>
  type === 'place' ? VECTOR : type === 'table' ? { is: 'table', value: NUMBER } : { is: type };

/** A word takes creatures and sets of any kind, members too. */
function wantedBy(word: Word, position: number, { type }: Expr): Wanted {
  const wanted = parseArgument(word.args[word.folds ? 0 : position]!).type;
  return wanted === 'place'
    ? wanted
    : wanted === type.is && (wanted === 'creature' || wanted === 'set')
      ? type
      : typeOf(wanted);
}

function takes({ args, folds }: Word | (Form & { folds?: false }), count: number): boolean {
  return count >= args.filter((arg) => !arg.includes('?:')).length && (folds || count <= args.length);
}

const usage = (entries: readonly (Word | Form)[]): string =>
  `Write it as ${entries.map(({ name, args }) => `${name}(${args.join(', ')})`).join(' or ')}.`;

export function isAllowed(site: Site, syntax: SyntaxOf<'call'>, { name, effect }: Word | Form): boolean {
  if (!effect || site.may === 'act' || (effect === 'chance' && site.may === 'roll')) return true;
  mistake(
    site,
    syntax.callee,
    'not-allowed',
    `${name}() ${effect === 'chance' ? 'draws chance' : 'changes the world'}, so it cannot be used in ${site.what}.`,
  );
  return false;
}

function checkWord(site: Site, syntax: SyntaxOf<'call'>, word: Word, given: Expr[]): Expr {
  if (!isAllowed(site, syntax, word)) return broken(syntax);
  if (word.space && !site.draft.spaces.has(word.space))
    site.draft.spaces.set(word.space, { word: word.name, span: spanOf(site, syntax.callee) });
  const args = given.map((arg, i) =>
    coerce(
      site,
      arg,
      wantedBy(word, i, arg),
      `"${parseArgument(word.args[word.folds ? 0 : i]!).name}" of ${word.name}()`,
    ),
  );
  const call = (list: Expr[]) => node(syntax, typeOf(word.returns), { op: 'word', word, args: list });
  if (word.folds) return args.reduce((left, right) => call([left, right]));
  const [first] = args;
  // Keeps the kind, so that what is spawned from it has known fields.
  const of =
    word.name === 'species' && word.returns === 'species' && first?.type.is === 'creature'
      ? (first.type.of?.herd ?? first.type.of)
      : undefined;
  return of ? { ...call(args), type: { is: 'species', of } } : call(args);
}

export function checkCall(site: Site, syntax: SyntaxOf<'call'>): Expr {
  const { callee } = syntax;
  const { draft, checker } = site;
  if (callee.is === 'field') {
    if (callee.owner.is !== 'name' || callee.owner.name !== 'Math' || draft.fields.has('Math'))
      return checkField(site, callee, syntax);
    return mistake(site, callee.owner, 'unknown-name', `There is no "Math": write ${callee.name.text}(…) by itself.`);
  }
  if (callee.is !== 'name')
    return mistake(site, callee, 'not-allowed', 'Only a word, a formula, a sense or a routine can be called.');
  const { name } = callee;
  const field = draft.fields.get(name);
  const entries = checker.vocabulary.get(name) ?? [];
  const hides =
    field &&
    (field.is === 'routine' ||
      ((field.is === 'formula' || field.is === 'sense') && field.doc.as<{ args?: object }>().get('args')));
  if (field && (hides || entries.length === 0)) return checkOwn(site, syntax, field, syntax.args);
  if (entries.length === 0) {
    const own = [...draft.fields].flatMap(([key, { is }]) => (is === 'param' || is === 'var' ? [] : [key]));
    return mistake(
      site,
      callee,
      'unknown-word',
      `There is no word or routine "${name}".${didYouMean(name, [...own, ...checker.vocabulary.keys()])}`,
    );
  }
  const fitting = entries.filter((entry) => takes(entry, syntax.args.length));
  if (fitting.length === 0) return mistake(site, syntax, 'wrong-arguments', usage(entries));
  const words = fitting.filter((entry) => 'run' in entry);
  const form = fitting.find((entry) => !('run' in entry));
  if (form && words.length === 0) return isAllowed(site, syntax, form) ? checkForm(site, syntax, name) : broken(syntax);
  const args = syntax.args.map((arg) => checkExpr(site, arg));
  const word = words.find((each) => args.every((arg, i) => accepts(site, arg, wantedBy(each, i, arg))));
  if (word && (fitting.length === 1 || !isBroken(...args))) return checkWord(site, syntax, word, args);
  if (isBroken(...args)) return broken(syntax);
  if (form) return isAllowed(site, syntax, form) ? checkForm(site, syntax, name, args[0]) : broken(syntax);
  return words.length === 1
    ? checkWord(site, syntax, words[0]!, args)
    : mistake(site, syntax, 'wrong-arguments', usage(entries));
}
