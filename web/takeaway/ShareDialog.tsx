import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { manifest } from "../engine/assets";
import { SAMPLES } from "../generated";
import { isPublished } from "../keeping/origins";
import { Dialog } from "../shell/Dialog";
import { documents, textSize } from "../state/corpus";
import { addressOf, type Changes, link, withChanges } from "../state/link";
import { answer } from "../state/live";
import { CopyButton } from "./CopyButton";
import { saveTable, saveWorkspace } from "./downloads";
import { saveFigure } from "./figure";
import { pack } from "./packing";

const SAFE_LINK = 2_000;
const LONGEST_LINK = 8_000;

export function ShareDialog(): JSX.Element {
  const hasPicture = answer.value?.data !== null;
  return (
    <Dialog title="Share or save">
      <h3>For a report</h3>
      <p class="quiet">The picture comes with its title, legend and settings.</p>
      <p class="actions">
        {hasPicture &&
          (["png", "svg"] as const).map((format) => (
            <button key={format} type="button" onClick={() => saveFigure(format)}>
              Picture as {format.toUpperCase()}
            </button>
          ))}
        <button type="button" onClick={saveTable}>
          Table as CSV
        </button>
      </p>
      <h3>A link to this view</h3>
      <ShareLink />
      <h3>Everything, as a file</h3>
      <p class="quiet">
        Your documents with any other columns, your settings and your word lists. Open it here
        again, on any computer.
      </p>
      <p class="actions">
        <button type="button" onClick={saveWorkspace}>
          Save workspace file
        </button>
      </p>
    </Dialog>
  );
}

function ShareLink(): JSX.Element {
  const address = useSignal<string | null | undefined>(undefined);
  const shownIn = useRef<HTMLElement>(null);
  useEffect(() => {
    shareLink().then((made) => (address.value = made));
  }, [documents.value, link.value]);
  if (address.value === undefined) return <p class="quiet">Packing…</p>;
  if (address.value === null)
    return <p>This corpus is too large for a link. Send the workspace file below instead.</p>;
  return (
    <>
      <p class="quiet">
        {isPublished()
          ? "It opens this view with these settings."
          : "It carries each document’s name, category and text, so whoever has the link can read those."}
        {address.value.length > SAFE_LINK &&
          ` At ${address.value.length.toLocaleString("en")} characters, some mail and course systems may cut it short.`}
        {/^(localhost|127\.)/.test(location.hostname) &&
          " This address works only on this computer."}
      </p>
      <p class="actions link">
        <code ref={shownIn}>{address.value}</code>
        <CopyButton text={address.value} shownIn={shownIn} />
      </p>
    </>
  );
}

async function shareLink(): Promise<string | null> {
  if (!isPublished() && textSize(documents.value) > 100 * LONGEST_LINK) return null;
  // A table's other columns may hold names, addresses and marks, which no view needs.
  const withoutMetadata = documents.value.map(({ name, category, text }) => ({
    name,
    category,
    text,
  }));
  const carried: Changes = isPublished()
    ? { sample: link.value.sample ?? (manifest.isDefault ? (SAMPLES[0]?.id ?? null) : null) }
    : { sample: null, corpus: await pack(withoutMetadata) };
  // Naming the view stops the receiver's saved settings from standing in for the defaults.
  const settings = withChanges({
    ...carried,
    view: link.value.view ?? "start",
    page: link.value.page ?? null,
  });
  const address = addressOf(settings);
  return address.length > LONGEST_LINK ? null : address;
}
