/** The open workspace, saved at every change. It forks rather than overwrite anyone's work. */
import { signal } from "@preact/signals";
import type { Doc } from "../generated";
import { textSize } from "../state/corpus";
import { fragment, PLACE_KEYS, type Settings, without } from "../state/link";
import { spliceBetween } from "../state/splice";
import { baseKey, type Head, originalKey, VERSION, write } from "./store";

export const WORD_LISTS = ["stop_add", "stop_keep", "protected", "refused", "terms"];
const MOST_PATCHED = 200; // documents; beyond this the whole corpus is written afresh
const LARGE_PATCH = 200_000; // characters; a larger one is written at most once a second

export interface Origin {
  start: string;
  title: string;
  documents: readonly Doc[];
}

interface Content {
  documents: readonly Doc[];
  settings: Settings;
}

/** Whether the last attempt to save failed. */
export const isUnkept = signal(false);

/** This frame's place among those of the pages above it, which can be read across origins. */
export const SLOT = (() => {
  const places: number[] = [];
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) {
    const above = frame.parent;
    places.push(Array.from({ length: above.length }, (_, at) => above[at]).indexOf(frame));
  }
  return places.join(".");
})();

export class Workspace {
  private saved: Content;
  private wanted: Content;
  private writing: Promise<void> | null = null;
  private release: (() => void) | null = null;
  private mustFork: boolean;

  /** `onId` hears which stored workspace this is, whenever that changes. */
  constructor(
    readonly origin: Origin,
    content: Content,
    public head: Head | null,
    private base: readonly Doc[],
    private readonly onId: (id: string) => void,
  ) {
    this.saved = this.wanted = content;
    this.mustFork = !!head && head.slot !== SLOT;
    if (head) onId(head.id);
    if (head && !this.mustFork) this.claim(head.id);
  }

  /** There are edits that closing the tab would lose. */
  get isAtRisk(): boolean {
    return this.wanted.documents !== this.saved.documents && (isUnkept.peek() || this.isLarge());
  }

  /** Settings that came from outside. If they replace a word list, the saved one must survive. */
  arrive(settings: Settings): Settings {
    const own = this.head?.settings ?? without(this.wanted.settings, PLACE_KEYS);
    const lists = Object.fromEntries(
      Object.entries(own).filter(([key]) => WORD_LISTS.includes(key)),
    );
    this.mustFork ||= WORD_LISTS.some(
      (key) => key in own && key in settings && own[key] !== settings[key],
    );
    const arrived = { ...settings, ...without(lists, ["terms", ...Object.keys(settings)]) };
    this.mustFork ||= "terms" in own && !("terms" in arrived);
    this.saved = { ...this.saved, settings: arrived };
    return arrived;
  }

  keep(content: Content): void {
    this.wanted = content;
    this.writing ??= this.writeAll().finally(() => (this.writing = null));
  }

  async flush(): Promise<void> {
    await this.writing;
  }

  async close(): Promise<void> {
    await this.flush();
    this.release?.();
  }

  private async writeAll(): Promise<void> {
    await null; // several changes in one turn are one write
    for (let content = this.wanted; this.differs(content); content = this.wanted) {
      try {
        await this.write(content);
        isUnkept.value = false;
      } catch {
        isUnkept.value = true;
        if (content === this.wanted) return;
        continue;
      }
      this.saved = content;
      if (this.isLarge()) await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }

  /** Merely looking around starts no workspace, and does not fork one. */
  private differs({ documents, settings }: Content): boolean {
    const isOwn = this.head && this.release && !this.mustFork;
    const counted = (all: Settings) => {
      if (isOwn) return fragment(all);
      if (!this.head) return fragment(without(all, PLACE_KEYS));
      return JSON.stringify(WORD_LISTS.map((key) => all[key]));
    };
    return documents !== this.saved.documents || counted(settings) !== counted(this.saved.settings);
  }

  private isLarge(): boolean {
    return textSize(spliceBetween(this.base, this.wanted.documents).documents) > LARGE_PATCH;
  }

  private async write(content: Content): Promise<void> {
    const canContinue =
      this.head && !this.mustFork && (this.release || (await this.claim(this.head.id)));
    if (canContinue && (await this.writeAs(this.head, content))) return;
    await this.writeAs(null, content);
    this.mustFork = false;
  }

  private async writeAs(last: Head | null, { documents, settings }: Content): Promise<boolean> {
    const { start, title, documents: original } = this.origin;
    const id = last?.id ?? `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    const bodies: Record<string, readonly Doc[]> = last ? {} : { [originalKey(start)]: original };
    let [key, base] = last ? [last.base, this.base] : [originalKey(start), original];
    if (spliceBetween(base, documents).documents.length > MOST_PATCHED) {
      [key, base] = [baseKey(id), documents];
      bodies[key] = documents;
    }
    const head: Head = {
      ...{ version: VERSION, id, path: location.pathname, start, slot: SLOT, title, settings },
      count: documents.length,
      updated: Date.now(),
      revision: (last?.revision ?? 0) + 1,
      base: key,
      patch: spliceBetween(base, documents),
    };
    if (!last) this.onId(id); // first, in case the tab closes between the write and its answer
    if (!(await write(head, bodies))) return false;
    [this.head, this.base] = [head, base];
    if (!last) await this.claim(id);
    return true;
  }

  /** The first tab to open a workspace owns it. Where locks are not offered, revisions still catch a clash. */
  private claim(id: string): Promise<boolean> {
    this.release?.();
    this.release = null;
    return new Promise((resolve) => {
      const hold = (lock: unknown) =>
        new Promise<void>((release) => {
          if (lock) this.release = release;
          else release();
          resolve(!!lock);
        });
      const asked = navigator.locks?.request(`visnlp-${id}`, { ifAvailable: true }, hold);
      (asked ?? Promise.reject()).catch(() => hold(true));
    });
  }
}
