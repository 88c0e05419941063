import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching, foldGutter, foldKeymap, indentOnInput, indentUnit } from '@codemirror/language';
import { lintKeymap, setDiagnostics, type Action } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Annotation, EditorSelection, EditorState } from '@codemirror/state';
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
  type ViewUpdate,
} from '@codemirror/view';
import { fixOf } from '@ethogram/tools/authoring';
import type { FilePosition } from '../../selection/selection.ts';
import type { Session } from '../../session/session.ts';
import type { FileRef } from '../../workspace/backend.ts';
import { isSameFile } from '../../workspace/packs.ts';
import { travel } from '../../workspace/travel.ts';
import { isDiagnosed } from '../../workspace/workspace.ts';
import { assistance } from './assistance.ts';
import { expressionColors } from './expression-colors.ts';
import { language } from './language.ts';
import { applyEdits, editBetween, toEditor, toFile, withPlainEnds, type Edit } from './line-ends.ts';

const FROM_JSON = 'json';

/** Marks what the view is told by the workspace or the selection, and so need not tell them. */
const echo = Annotation.define<true>();

/** A line that wraps goes on under its own indentation. */
const hangingIndents = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const lines = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { text, from } = doc.line(number);
    const style = `--hang: ${Math.min(20, Math.max(0, text.search(/[^ ]/)) + 2)}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
});

/** Shows a file in `parent` and keeps the two alike. Undo is the workspace's. Returns a function that takes it away. */
export function mountText(session: Session, parent: HTMLElement, file: FileRef): () => void {
  let text = session.workspace.textOf(file) ?? '';
  let typingHere = false;

  function tell(update: ViewUpdate): void {
    if (update.transactions.every((transaction) => transaction.annotation(echo))) return;
    if (update.docChanged) {
      const edits: Edit[] = [];
      update.changes.iterChanges((from, to, _from, _to, insert) => edits.push({ from, to, insert: insert.toString() }));
      text = applyEdits(text, edits);
      session.checker.expectMoreTyping();
      session.workspace.editFile(`Edit ${file.path}`, file, () => text, { merge: `type ${file.pack} ${file.path}` });
    }
    if (!update.docChanged && !update.selectionSet) return;
    const { from, to } = update.state.selection.main;
    const offset = toFile(text, from);
    session.selection.selectPosition({
      ...file,
      offset,
      length: toFile(text, to) - offset,
      from: FROM_JSON,
      open: false,
    });
  }

  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      language,
      expressionColors(file.path),
      indentUnit.of(/^(\t| {2,4})(?=\S)/m.exec(text)?.[0] ?? '  '),
      assistance(session, file),
      lineNumbers(),
      foldGutter(),
      drawSelection(),
      highlightActiveLine(),
      highlightSpecialChars(),
      highlightSelectionMatches(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      search({ top: true }),
      tooltips({ position: 'fixed', parent: document.body }),
      hangingIndents,
      EditorView.lineWrapping,
      // Leaves room for the message that appears under the text.
      EditorView.scrollMargins.of(() => ({ bottom: 56 })),
      EditorState.allowMultipleSelections.of(true),
      EditorView.contentAttributes.of({ 'aria-label': `Text of ${file.path}`, tabindex: '0' }),
      EditorView.updateListener.of(tell),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Mod-z', run: () => travelHere('undo') },
        { key: 'Mod-y', run: () => travelHere('redo') },
        { key: 'Mod-Shift-z', run: () => travelHere('redo') },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...foldKeymap,
        ...lintKeymap,
      ]),
    ],
  });

  /** Undoes or redoes, and puts the caret where the text changed. */
  function travelHere(way: 'undo' | 'redo'): boolean {
    typingHere = true;
    travel(session, way, file);
    typingHere = false;
    return true;
  }

  function takeText(): void {
    const now = session.workspace.textOf(file);
    if (now === undefined || now === text) return;
    const changes = editBetween(view.state.doc.toString(), withPlainEnds(now));
    text = now;
    const caret = typingHere && { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true };
    view.dispatch({ changes, annotations: echo.of(true), ...caret });
  }

  function rangeOf({ offset, length }: { offset: number; length: number }) {
    return { from: toEditor(text, offset), to: toEditor(text, offset + length) };
  }

  /** The fix is worked out again when it is picked, as its mark moves with the text. */
  function fixesFor(message: string, marked: { from: number; to: number }): Action[] {
    const fixAt = (from: number, to: number) =>
      fixOf(view.state.doc.toString(), { message, offset: from, length: to - from });
    function apply(_view: EditorView, from: number, to: number): void {
      const fix = fixAt(from, to);
      if (fix) view.dispatch({ changes: { from: fix.offset, to: fix.offset + fix.length, insert: fix.text } });
      view.focus();
    }
    const name = fixAt(marked.from, marked.to)?.title;
    return name ? [{ name, apply }] : [];
  }

  /** While a check is under way the old marks stay, and move with the text. */
  function takeDiagnostics(): void {
    const state = session.workspace.getState();
    if (state.checking && !isDiagnosed(state)) return;
    const marks = state.diagnostics
      .filter((diagnostic) => diagnostic.file === file.path && session.workspace.fileAt(diagnostic)?.pack === file.pack)
      .map(({ severity, message, code, ...span }) => ({
        ...rangeOf(span),
        severity,
        message,
        source: code,
        actions: fixesFor(message, rangeOf(span)),
      }));
    view.dispatch(setDiagnostics(view.state, marks), { annotations: echo.of(true) });
  }

  function takePosition(position: FilePosition | undefined): void {
    if (!position || !isSameFile(position, file)) return;
    const { from, to } = rangeOf(position);
    const selection = EditorSelection.single(to, from);
    view.dispatch({ selection, effects: EditorView.scrollIntoView(from, { y: 'center' }), annotations: echo.of(true) });
    if (position.open && !document.activeElement?.closest('[role=tree], [role=tablist], [role=menu], [role=dialog]'))
      view.focus();
  }

  takeDiagnostics();
  takePosition(session.selection.getState().position);
  const subscriptions = [
    session.workspace.subscribe((now, before) => {
      takeText();
      if (now.checking !== before.checking || now.diagnostics !== before.diagnostics) takeDiagnostics();
    }),
    session.selection.subscribe(({ position }, before) => {
      if (position !== before.position && position?.from !== FROM_JSON) takePosition(position);
    }),
  ];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    view.destroy();
  };
}
