/** From an empty page to the first live result, and the same again after a failure. */
import { openFirst } from "../keeping/origins";
import { fail, failure, keepLive, refresh } from "../state/live";
import { listenToParent } from "./embedding";

let isOpen = false;
let opened: () => void;
listenToParent(new Promise((resolve) => (opened = resolve)));

export async function begin(): Promise<void> {
  failure.value = null;
  if (isOpen) return refresh();
  try {
    await openFirst();
    isOpen = true;
    keepLive();
    opened();
  } catch (error) {
    fail(error);
  }
}
