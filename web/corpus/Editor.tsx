/** The text of the chosen document, with the words behind the selection highlighted. */
import { standardKeymap } from "@codemirror/commands";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, placeholder } from "@codemirror/view";
import { batch, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MOST_TEXT } from "../generated";
import { add, current, documents, edit, redo, textSize, undo } from "../state/corpus";
import { cursor, forgetPlace, selections } from "../state/focus";
import { shown } from "../state/live";
import { notify } from "../state/notices";
import { textDifference } from "../state/splice";

const LETTER_MS = 45;

const fromOutside = Annotation.define<true>();
const setHighlights = StateEffect.define<[number, number][]>();
const highlight = Decoration.mark({ tagName: "mark" });
const highlights = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    const spans = transaction.effects.find((item) => item.is(setHighlights))?.value as
      | [number, number][]
      | undefined;
    if (!spans) return marks.map(transaction.changes);
    const fitting = spans.filter(([from, to]) => from < to && to <= transaction.newDoc.length);
    return Decoration.set(
      fitting.map(([from, to]) => highlight.range(from, to)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

let editor: EditorView | null = null;
/** The editor's text as a string, so that nothing has to be compared when it is the document's own. */
let text = "";

export function Editor(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = new EditorView({ parent: holder.current as HTMLElement, state: stateFor("") });
    editor = view;
    const stops = [followDocument(view), followHighlights(view)];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, []);
  return <div ref={holder} class="editor" />;
}

export function focusEditor(): void {
  editor?.focus();
}

/** Types a sentence at the end of the document, as a learner would. */
export async function typeForMe(sentence: string): Promise<void> {
  const index = current.value;
  const typed = (/\S$/.test(text) ? " " : "") + sentence;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const part of isStill ? [typed] : typed) {
    if (!editor || current.value !== index) return;
    const end = editor.state.doc.length;
    editor.dispatch({
      changes: { from: end, insert: part },
      selection: { anchor: end + part.length },
      scrollIntoView: true,
    });
    await new Promise((resolve) => setTimeout(resolve, LETTER_MS));
  }
}

function stateFor(doc: string): EditorState {
  text = doc;
  const run = (command: () => void) => () => {
    command();
    return true;
  };
  return EditorState.create({
    doc,
    extensions: [
      highlights,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Document text", tabindex: "0" }),
      placeholder("Type or paste some text."),
      keymap.of([
        { key: "Mod-z", run: run(undo), shift: run(redo) },
        { key: "Mod-y", run: run(redo) },
        ...standardKeymap,
      ]),
      EditorState.changeFilter.of(
        ({ newDoc }) => newDoc.length - text.length < 1000 || fits(newDoc.length),
      ),
      EditorView.updateListener.of((update) => {
        if (update.transactions.some((item) => item.annotation(fromOutside))) return;
        batch(() => {
          if (update.docChanged) {
            text = update.state.doc.toString();
            if (current.value < 0) add(text);
            else edit("text", text);
          }
          if (update.docChanged || update.selectionSet) {
            forgetPlace();
            cursor.value = update.state.selection.main.head;
          }
        });
      }),
    ],
  });
}

function fits(length: number): boolean {
  const isFitting = textSize(documents.peek()) - text.length + length <= MOST_TEXT;
  if (!isFitting)
    notify(
      "limit",
      `That would pass the limit of ${MOST_TEXT / 1e6} MB of text, so it was not pasted.`,
    );
  return isFitting;
}

/** Shows another document, or the same one after an undo. */
function followDocument(view: EditorView): () => void {
  let index = -1;
  return effect(() => {
    const [wanted, isSame] = [documents.value[current.value]?.text ?? "", index === current.value];
    index = current.value;
    if (wanted === text) return;
    const { start, end, newEnd } = textDifference(text, wanted);
    if (isSame && (start > 0 || end < text.length)) {
      const changes = { from: start, to: end, insert: wanted.slice(start, newEnd) };
      text = wanted;
      view.dispatch({
        changes,
        selection: { anchor: newEnd },
        annotations: fromOutside.of(true),
        filter: false,
      });
    } else {
      view.setState(stateFor(wanted));
      view.scrollDOM.scrollTop = 0;
    }
  });
}

function followHighlights(view: EditorView): () => void {
  let scrolledFor = selections.peek();
  return effect(() => {
    const last = shown.value;
    // Spans found in an older text would land on the wrong letters. The editor moves its own along.
    if (
      !last ||
      last.documents !== documents.peek() ||
      last.question.settings.document !== String(current.peek() + 1)
    )
      return;
    const spans = last.question.trail.length
      ? (last.answer.explanation?.evidence.highlights ?? [])
      : [];
    if (!spans.length && !view.state.field(highlights).size) return;
    const effects: StateEffect<unknown>[] = [setHighlights.of(spans)];
    const first = spans[0]?.[0];
    if (
      first !== undefined &&
      first <= view.state.doc.length &&
      scrolledFor !== selections.peek()
    ) {
      effects.push(EditorView.scrollIntoView(first, { y: "nearest", yMargin: 40 }));
      scrolledFor = selections.peek();
    }
    view.dispatch({ effects, annotations: fromOutside.of(true) });
  });
}
