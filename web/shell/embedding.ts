/** The messages that an embedding page may send, and our answers. No text of the learner's goes out. */
import { effect } from "@preact/signals";
import { check, openGiven } from "../keeping/origins";
import { go } from "../state/link";
import { busyWith, failure, painted, shown } from "../state/live";
import { messageOf } from "../state/notices";

export function listenToParent(opened: Promise<void>): void {
  const tell = (message: object) => parent.postMessage(message, "*");
  let loads: Promise<unknown> = opened;
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== "visnlp:load") return;
    const earlier = loads;
    loads = busyWith(async () => {
      await earlier;
      await load(data.documents, data.settings);
      await painted();
      if (failure.peek()) throw new Error("The documents were accepted, but could not be drawn.");
    }).then(
      () => tell({ type: "visnlp:ready" }),
      (error) => tell({ type: "visnlp:error", message: messageOf(error) }),
    );
  });
  // If a load came early, the start is announced only once that is what the page shows.
  new Promise((resolve) => effect(() => void (shown.value && resolve(null))))
    .then(painted)
    .then(() => loads)
    .then(() => tell({ type: "visnlp:ready" }));
}

async function load(documents: unknown, settings: unknown): Promise<void> {
  const checked = await check(documents, settings);
  if (checked.documents) await openGiven(checked);
  else go(checked.settings, "replace");
}
