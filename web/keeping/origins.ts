/** Where a corpus can come from, and how each place resumes the work that began there. */
import { batch, effect, signal, untracked } from "@preact/signals";
import { load, manifest } from "../engine/assets";
import { Cancelled, call } from "../engine/engine";
import { type Doc, type Given, SAMPLES } from "../generated";
import { abandon } from "../shell/Status";
import { change, documents, startWith } from "../state/corpus";
import { cursor, pin, trail } from "../state/focus";
import { followAddress, forPython, link, type Settings, setLink, withChanges } from "../state/link";
import { busyWith } from "../state/live";
import { dismiss, messageOf, notify } from "../state/notices";
import { saveWorkspace } from "../takeaway/downloads";
import { unpack } from "../takeaway/packing";
import { documentsAt, type Head, heads, originalKey, patched, removeAll } from "./store";
import { isUnkept, type Origin, SLOT, Workspace } from "./workspace";

interface How {
  /** From the list or a file, so that no link leads to it. */
  isChosen?: boolean;
  /** To be saved at once, though nothing has been edited. */
  isNew?: boolean;
  /** An embedding page may change the text in order to show a difference. */
  keepsPin?: boolean;
  entry?: "push" | "replace";
}

export const workspace = signal<Workspace | null>(null);
/** Work that could not be stored, by its start, so that at least this tab can go back to it. */
const unstored = new Map<string, readonly Doc[]>();
/** The link as it last was for the open corpus. */
let lastLink: Settings = {};
const opening = signal(0);
const namedBy = (settings: Settings) => `${settings.corpus ?? ""} ${settings.sample ?? ""}`;

export function check(docs: unknown, settings: unknown): Promise<Given> {
  return call("check", { documents: docs ?? null, settings: settings ?? null });
}

export async function openFirst(): Promise<void> {
  await openLink(link.peek());
  followAddress((settings) => {
    const open = workspace.peek();
    setLink(
      open && namedBy(settings) === namedBy(lastLink) ? open.arrive(settings) : settings,
      "replace",
    );
  });
  effect(() => {
    const isElsewhere = namedBy(link.value) !== namedBy(lastLink);
    if (!isElsewhere) lastLink = link.value;
    workspace.value?.keep({ documents: documents.value, settings: forPython(lastLink) });
    if (isElsewhere && !opening.value) untracked(() => reporting(() => openLink(link.peek())));
  });
  effect(() => {
    if (!isUnkept.value) return dismiss("storage");
    const text = "This browser is not keeping your work: its storage is full or switched off.";
    notify("storage", text, { label: "Save a file instead", run: saveWorkspace });
  });
  addEventListener("beforeunload", (event) => workspace.peek()?.isAtRisk && event.preventDefault());
}

/** Whether anyone can get this corpus from the site itself, so that a link need not carry it. */
export function isPublished(): boolean {
  const origin = workspace.value?.origin;
  const asset = manifest.assets[link.value.sample ? `sample-${link.value.sample}` : "corpus"];
  return origin?.documents === documents.value && origin.start === asset?.file;
}

/** Documents from an embedding page. Its settings are laid over the present ones. */
export async function openGiven(
  { documents: docs, digest, settings }: Given,
  title: string,
): Promise<void> {
  const place = { corpus: null, sample: null, document: null, open: null, page: null };
  const origin = { start: digest, title, documents: docs ?? [] };
  await workspace.peek()?.flush();
  await open(origin, await resumable(digest), withChanges({ ...place, ...settings }), {
    keepsPin: true,
  });
}

/** A workspace file opens exactly as it was saved, beside any work that began from it before. */
export async function openFile(
  { documents: docs, digest, settings }: Given,
  title: string,
): Promise<void> {
  await open({ start: digest, title, documents: docs ?? [] }, null, withPageKeys(settings), {
    isChosen: true,
    isNew: true,
  });
}

export async function openSaved(head: Head, settings = withPageKeys(head.settings)): Promise<void> {
  const original = (await documentsAt(originalKey(head.start))) ?? [];
  await open({ start: head.start, title: head.title, documents: original }, head, settings, {
    isChosen: true,
  });
}

/** A sample, or the site's own corpus, even where this tab has chosen other work since. */
export function openSample(settings: Settings): Promise<void> {
  tabMemory(manifest.assets.corpus?.file ?? "", "none");
  return reporting(() => openLink(settings, "push"));
}

export function resetToOriginal(): void {
  const original = workspace.value?.origin.documents;
  if (original) change("the reset", original, { document: null, open: null });
}

export async function eraseEverything(): Promise<void> {
  await workspace.peek()?.close();
  workspace.value = null;
  unstored.clear();
  // Where storage is switched off, nothing was kept.
  await heads().then(removeAll, () => {});
  await openLink(withPageKeys({}));
}

export function reporting(work: () => Promise<void>): Promise<void> {
  return busyWith(work).catch((error) => {
    if (!(error instanceof Cancelled)) notify("opening", messageOf(error));
  });
}

async function openLink(settings: Settings, entry: "push" | "replace" = "replace"): Promise<void> {
  opening.value++;
  try {
    const origin = await originOf(settings);
    await workspace.peek()?.flush();
    const head = await resumable(origin.start);
    const sample = SAMPLES.find(({ id }) => id === settings.sample);
    const isBare = !Object.keys(forPython(settings)).length;
    const full = isBare ? { ...(head?.settings ?? sample?.settings), ...settings } : settings;
    // A tab that chose other work from the list or a file goes back to that when it is reloaded.
    if (head && head.start !== origin.start) await openSaved(head, full);
    else await open(origin, head, full, { entry });
  } catch (error) {
    if (!settings.corpus && !settings.sample) throw error;
    const what = settings.corpus ? "The text in this link" : "That sample";
    notify("opening", `${what} could not be opened. ${messageOf(error)}`);
    if (workspace.peek()) setLink(lastLink, "replace");
    else await openLink(withChanges({ corpus: null, sample: null }, withPageKeys({})));
  } finally {
    opening.value--;
  }
}

async function originOf({ corpus, sample }: Settings): Promise<Origin> {
  if (corpus) {
    const checked = await check((await unpack(corpus)) ?? "nothing", null);
    return { start: checked.digest, title: "From a link", documents: checked.documents ?? [] };
  }
  const name = sample ? `sample-${sample}` : "corpus";
  const loaded: Doc[] = JSON.parse(new TextDecoder().decode(await load(name)));
  const title = SAMPLES.find(({ id }) => id === sample)?.title ?? manifest.title;
  return { start: manifest.assets[name]?.file ?? "", title, documents: loaded };
}

/** This tab's own workspace for a start; else the latest of this frame; else the latest of any. */
async function resumable(start: string): Promise<Head | null> {
  const stored = await heads().catch(() => {
    isUnkept.value = true;
    return [];
  });
  const began = stored.filter((head) => head.path === location.pathname && head.start === start);
  const remembered = stored.find((head) => head.id === tabMemory(start));
  return remembered ?? began.find((head) => head.slot === SLOT) ?? began[0] ?? null;
}

async function open(origin: Origin, head: Head | null, settings: Settings, how: How = {}) {
  const [last, lastDocuments, before] = [workspace.peek(), documents.peek(), lastLink];
  await last?.close();
  if (last && isUnkept.peek()) unstored.set(last.origin.start, lastDocuments);

  const base =
    head && head.base !== originalKey(head.start) ? await documentsAt(head.base) : origin.documents;
  const kept = how.isNew ? undefined : unstored.get(origin.start);
  const docs = kept ?? (head && base ? patched(base, head.patch) : origin.documents);
  const memory = how.isChosen ? (manifest.assets.corpus?.file ?? "") : origin.start;
  const content = { documents: how.isNew ? [] : docs, settings: forPython(settings) };
  const next = new Workspace(origin, content, base ? head : null, base ?? origin.documents, (id) =>
    tabMemory(memory, id),
  );
  const arrived = head ? next.arrive(settings) : settings;
  abandon.value = () =>
    reporting(() => (last ? open(last.origin, last.head, before) : openLink(withPageKeys({}))));
  lastLink = arrived;
  batch(() => {
    startWith(docs);
    [trail.value, cursor.value, pin.value] = [[], 0, how.keepsPin ? pin.peek() : null];
    setLink(arrived, how.entry ?? "replace");
    workspace.value = next;
  });
}

function withPageKeys(settings: Settings): Settings {
  return withChanges({ embed: link.peek().embed ?? null }, forPython(settings));
}

/** Which workspace this frame of this tab has open for a start. It outlives a reload, but not the tab. */
function tabMemory(start: string, id?: string): string | null {
  const key = `visnlp ${location.pathname} ${SLOT} ${start}`;
  try {
    if (id) sessionStorage.setItem(key, id);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}
