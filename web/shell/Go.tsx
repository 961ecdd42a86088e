import type { ComponentChildren, JSX } from "preact";
import { type Changes, go, href } from "../state/link";

interface Props {
  to: Changes;
  children: ComponentChildren;
  class?: string;
  isCurrent?: boolean;
  label?: string;
}

/** A real link to other settings, which can also be opened in a new tab. */
export function Go({ to, children, isCurrent, label, ...rest }: Props): JSX.Element {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a
      href={href(to)}
      class={rest.class}
      aria-current={isCurrent ? "page" : undefined}
      aria-label={label}
      onClick={follow}
    >
      {children}
    </a>
  );
}
