import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { many } from "../charts/text";
import { closeDialog, Dialog } from "../shell/Dialog";
import { documents } from "../state/corpus";
import { saveWorkspace } from "../takeaway/downloads";
import { eraseEverything, openSaved, reporting, resetToOriginal, workspace } from "./origins";
import { type Head, heads, remove } from "./store";
import { isUnkept } from "./workspace";

export function WorkDialog(): JSX.Element {
  const saved = useSignal<Head[]>([]);
  const list = () =>
    heads().then(
      (found) => (saved.value = found),
      () => {},
    );
  useEffect(() => void list(), []);
  const thenClose = (work: () => Promise<void> | void) => () => {
    closeDialog();
    reporting(async () => work());
  };
  return (
    <Dialog title="My work">
      <p>
        {isUnkept.value
          ? "This browser is not keeping your work: its storage is full or switched off."
          : "Your work is saved in this browser as you type, and is sent nowhere. A browser may clear its storage (Safari does after a week away)."}{" "}
        Save a file to keep it for good.
      </p>
      <p class="actions">
        <button type="button" onClick={saveWorkspace}>
          Save workspace file
        </button>
        <button
          type="button"
          disabled={documents.value === workspace.value?.origin.documents}
          onClick={thenClose(resetToOriginal)}
        >
          Reset to original
        </button>
      </p>
      {saved.value.length > 0 && <h3>Saved in this browser</h3>}
      <ul class="saved">
        {saved.value.map((head) => (
          <li key={head.id}>
            <span>
              <strong>{head.title}</strong>
              <small>
                {many(head.count, "document")},{" "}
                {new Date(head.updated).toLocaleString([], {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
                {head.path !== location.pathname && `, at ${head.path}`}
              </small>
            </span>
            {head.id === workspace.value?.head?.id ? (
              <span class="quiet">Open now</span>
            ) : (
              <>
                <button type="button" onClick={thenClose(() => openSaved(head))}>
                  Open
                </button>
                <Confirmed
                  label="Delete"
                  sure="Delete for good"
                  run={() => reporting(() => remove(head)).then(list)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      <h3>On a shared computer</h3>
      <p class="quiet">
        This erases every workspace that this site has kept in this browser. It cannot be undone.
      </p>
      <p class="actions">
        <Confirmed
          label="Erase my work"
          sure="Yes, erase everything"
          run={thenClose(eraseEverything)}
        />
      </p>
    </Dialog>
  );
}

/** A sandboxed frame has no `confirm`. The second button is in a new place, so a double click is not a yes. */
function Confirmed({
  label,
  sure,
  run,
}: {
  label: string;
  sure: string;
  run: () => void;
}): JSX.Element {
  const isAsking = useSignal(false);
  return (
    <span class="confirm">
      <button
        type="button"
        aria-expanded={isAsking.value}
        onClick={() => (isAsking.value = !isAsking.value)}
      >
        {isAsking.value ? "No, keep it" : label}
      </button>
      {isAsking.value && (
        <button type="button" class="danger" onClick={(event) => event.detail < 2 && run()}>
          {sure}
        </button>
      )}
    </span>
  );
}
