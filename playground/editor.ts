import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { bracketMatching, syntaxHighlighting } from '@codemirror/language';
import { nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState } from '@codemirror/state';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Position } from '../src';
import type { Problem } from './conversion';
import { highlighting } from './highlighting';

export const readOnly: Extension = EditorState.readOnly.of(true);

/** Tab is left to the browser, so that the keyboard is never trapped in the editor. */
export const editable = (onChange: () => void): Extension => [
  history(),
  bracketMatching(),
  placeholder('Type or paste a query'),
  keymap.of([...historyKeymap, { key: 'F8', run: nextDiagnostic }]),
  EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
];

export class Editor {
  private readonly view: EditorView;
  private readonly mode = new Compartment();

  constructor(parent: HTMLElement, label: string, behaviour: Extension) {
    const extensions = [
      behaviour,
      lineNumbers(),
      EditorView.lineWrapping,
      highlightSpecialChars(),
      syntaxHighlighting(classHighlighter),
      keymap.of(defaultKeymap),
      EditorView.contentAttributes.of({ 'aria-label': label }),
      this.mode.of([]),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces only what follows the part that is the same, so that the view keeps its scroll position. */
  set text(text: string) {
    const old = this.text;
    if (text === old) return;
    let from = 0;
    while (old[from] === text[from]) from++;
    const changes = { from, to: old.length, insert: text.slice(from) };
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  highlightAs(language: string): void {
    this.view.dispatch({ effects: this.mode.reconfigure(highlighting(language)) });
  }

  underline(problems: readonly Problem[]): void {
    const marks = problems.map(({ severity, message, ...at }) => ({
      ...this.rangeOf(at),
      severity,
      message,
    }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  select(position: Position): void {
    const { from, to } = this.rangeOf(position);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  private rangeOf({ line, column, endLine, endColumn }: Position): { from: number; to: number } {
    const { doc } = this.view.state;
    return { from: doc.line(line).from + column - 1, to: doc.line(endLine).from + endColumn - 1 };
  }
}
