import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Doc, MOST_DOCUMENTS } from "../generated";
import { dialog } from "../shell/Dialog";
import {
  add,
  current,
  documents,
  edit,
  future,
  past,
  redo,
  remove,
  undo,
  workspace,
} from "../state/corpus";
import { trail } from "../state/focus";
import { DocumentList } from "./DocumentList";
import { Editor, focusEditor } from "./Editor";

const MOST_SUGGESTED = 40;

export function CorpusPane(): JSX.Element {
  const doc = documents.value[current.value];
  const [last, next] = [past.value.at(-1), future.value.at(-1)];
  // A selection names documents by number, and these may renumber them.
  const afresh = (run: () => void) => () => {
    trail.value = [];
    run();
  };
  const addOne = () => {
    add();
    focusEditor();
  };
  return (
    <aside class="corpus" aria-label="Corpus">
      <header>
        <h2>Corpus</h2>
        <button type="button" onClick={() => (dialog.value = "open")}>
          Open…
        </button>
        <button type="button" onClick={() => (dialog.value = "work")}>
          My work
        </button>
      </header>
      <small class="origin">{workspace.value?.origin.title}</small>
      <DocumentList key={workspace.value?.origin.start} />
      <div class="tools">
        <button
          type="button"
          aria-label="Add a document"
          disabled={!workspace.value || documents.value.length >= MOST_DOCUMENTS}
          onClick={addOne}
        >
          Add
        </button>
        <button
          type="button"
          aria-label="Delete this document"
          disabled={!doc}
          onClick={afresh(remove)}
        >
          Delete
        </button>
        <span class="right">
          <button
            type="button"
            title={last && `Undo ${last.label}`}
            disabled={!last}
            onClick={afresh(undo)}
          >
            Undo
          </button>
          <button
            type="button"
            title={next && `Redo ${next.label}`}
            disabled={!next}
            onClick={afresh(redo)}
          >
            Redo
          </button>
        </span>
      </div>
      {doc && <Labels key={current.value} doc={doc} />}
      {workspace.value && <Editor />}
    </aside>
  );
}

function Labels({ doc }: { doc: Doc }): JSX.Element {
  const categories = useMemo(
    () => [...new Set(documents.peek().map(({ category }) => category))],
    [],
  );
  const others = Object.entries(doc.metadata ?? {}).map(([key, value]) => `${key}: ${value}`);
  const problemWith = (name: string) => {
    if (!name) return "A document needs a name.";
    return documents.value.some((other) => other !== doc && other.name === name)
      ? "Another document has that name."
      : "";
  };
  return (
    <div class="labels">
      <Label field="name" label="Name" value={doc.name} problemWith={problemWith} />
      <Label field="category" label="Category" value={doc.category} />
      <datalist id="suggested-category">
        {categories.slice(0, MOST_SUGGESTED).map((category) => (
          <option key={category} value={category} />
        ))}
      </datalist>
      {others.length > 0 && <small title={others.join("\n")}>{others.join(" · ")}</small>}
    </div>
  );
}

interface LabelProps {
  field: "name" | "category";
  label: string;
  value: string;
  problemWith?: (value: string) => string;
}

/** What is typed is applied at once, tidied, for as long as it is allowed. */
function Label({ field, label, value, problemWith }: LabelProps): JSX.Element {
  const draft = useSignal<string | null>(null);
  const tidied = (typed: string) => typed.trim().replace(/\s+/g, " ");
  const problem = draft.value !== null && problemWith?.(tidied(draft.value));
  const onInput = (typed: string) => {
    draft.value = typed;
    if (!problemWith?.(tidied(typed)) && tidied(typed) !== value) edit(field, tidied(typed));
  };
  return (
    <>
      <label>
        {label}
        <input
          type="text"
          value={draft.value ?? value}
          placeholder={field === "category" ? "optional" : undefined}
          list={field === "category" ? "suggested-category" : undefined}
          aria-invalid={!!problem}
          onInput={(event) => onInput(event.currentTarget.value)}
          onBlur={() => (draft.value = null)}
        />
      </label>
      {problem && (
        <small class="problem" role="alert">
          {problem}
        </small>
      )}
    </>
  );
}
