import { useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";

interface Props {
  text: string;
  /** A frame may be denied the clipboard. Then this element's text is selected instead. */
  shownIn: RefObject<HTMLElement | null>;
}

export function CopyButton({ text, shownIn }: Props): JSX.Element {
  const outcome = useSignal<{ text: string; label: string } | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text, label: "Copied" };
    } catch {
      if (shownIn.current) getSelection()?.selectAllChildren(shownIn.current);
      outcome.value = { text, label: "Selected: press Ctrl+C" };
    }
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {outcome.value?.text === text ? outcome.value.label : "Copy"}
    </button>
  );
}
