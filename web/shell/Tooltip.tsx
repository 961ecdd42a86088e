/** The one tooltip. What it says also reaches screen readers, and Escape puts it away. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Tip {
  text: string;
  anchor: Element;
  isShown: boolean;
}

const tip = signal<Tip | null>(null);

/** One that is not new only updates a tooltip that is still open. */
export function showTip(next: Tip | null, isNew = true): void {
  if (isNew || tip.peek()) tip.value = next;
}

addEventListener("keydown", (event) => event.key === "Escape" && showTip(null));

export function Tooltip(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const shown = tip.value;
  useLayoutEffect(() => {
    const place = () => {
      if (!shown?.isShown || !box.current) return;
      const [to, own] = [shown.anchor.getBoundingClientRect(), box.current.getBoundingClientRect()];
      const x = Math.min(
        Math.max(to.left + (to.width - own.width) / 2, 4),
        innerWidth - own.width - 4,
      );
      const y = to.top > own.height + 12 ? to.top - own.height - 8 : to.bottom + 8;
      box.current.style.translate = `${x}px ${y}px`;
    };
    place();
    addEventListener("scroll", place, true);
    return () => removeEventListener("scroll", place, true);
  }, [shown]);
  return (
    <div ref={box} role="status" class={shown?.isShown ? "tooltip" : "unseen"}>
      {shown?.text}
    </div>
  );
}
