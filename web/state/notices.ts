/** Messages about the learner's work, shown above the picture until they are dismissed. */
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

export const notices = signal<Record<string, Notice>>({});

/** A notice replaces the last one of the same topic. */
export function notify(topic: string, text: string, action?: Notice["action"]): void {
  notices.value = { ...notices.peek(), [topic]: { text, action } };
}

export function dismiss(topic: string): void {
  const { [topic]: gone, ...rest } = notices.peek();
  if (gone) notices.value = rest;
}

export function messageOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.trim().split("\n").at(-1) || "Something went wrong.";
}
