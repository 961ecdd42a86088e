/** The documents. Only the rows in view exist, so 100,000 scroll as smoothly as eight. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { many } from "../charts/text";
import { current, documents } from "../state/corpus";
import { chooseDocument } from "../state/focus";

const ROW = 28;
const ROWS_MADE = 16;
const MOST_WITHOUT_SEARCH = 16;

export function DocumentList(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [top, sought] = [useSignal(0), useSignal("")];
  const [docs, chosen] = [documents.value, current.value];
  const canSearch = docs.length > MOST_WITHOUT_SEARCH;
  const query = canSearch ? sought.value.trim() : "";
  // Editing does not search again, so a document never vanishes from under the cursor.
  const found = useMemo(() => {
    const pattern = new RegExp(
      query.replace(/[^\p{L}\p{N}\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`),
      "iu",
    );
    const matches = (at: number) =>
      [docs[at]?.name, docs[at]?.category, docs[at]?.text].some((text) => pattern.test(text ?? ""));
    return query ? [...docs.keys()].filter(matches) : null;
  }, [query, docs.length]);
  const count = found?.length ?? docs.length;
  const place = found?.indexOf(chosen) ?? chosen;

  useLayoutEffect(() => {
    const box = list.current;
    if (!box || place < 0) return;
    box.scrollTop = Math.min(
      Math.max(box.scrollTop, (place + 1) * ROW - box.clientHeight),
      place * ROW,
    );
    top.value = box.scrollTop;
  }, [place]);

  const onKeyDown = (event: KeyboardEvent) => {
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: 8,
      PageUp: -8,
      End: count,
      Home: -count,
    };
    const by = moves[event.key];
    if (!by || !count) return;
    event.preventDefault();
    const next = Math.min(Math.max(place + by, 0), count - 1);
    chooseDocument(found?.[next] ?? next);
  };

  const first = Math.max(Math.min(Math.floor(top.value / ROW) - 2, count - ROWS_MADE), 0);
  const rows = Array.from({ length: Math.min(ROWS_MADE, count - first) }, (_, at) => first + at);
  return (
    <>
      {canSearch && (
        <input
          type="search"
          aria-label="Find a document"
          placeholder={`Find among ${many(docs.length, "document")}`}
          onInput={(event) => (sought.value = event.currentTarget.value)}
        />
      )}
      {found && <small role="status">{many(count, "document")} found</small>}
      <div
        ref={list}
        class="documents"
        role="listbox"
        hidden={!count}
        aria-label="Documents"
        aria-activedescendant={rows.includes(place) ? `document-${chosen}` : undefined}
        tabIndex={0}
        onScroll={(event) => (top.value = event.currentTarget.scrollTop)}
        onKeyDown={onKeyDown}
      >
        <div
          role="presentation"
          style={{ height: `${count * ROW}px`, paddingTop: `${first * ROW}px` }}
        >
          {rows.map((row) => {
            const index = found?.[row] ?? row;
            const doc = docs[index];
            return (
              // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the keys and the focus
              <div
                key={index}
                id={`document-${index}`}
                role="option"
                aria-selected={index === chosen}
                aria-posinset={row + 1}
                aria-setsize={count}
                onClick={() => chooseDocument(index)}
              >
                <span>{doc?.name}</span>{" "}
                <small class={doc?.category ? undefined : "opening"}>
                  {doc?.category || (/^\d+$/.test(doc?.name ?? "") && doc?.text.slice(0, 80))}
                </small>
              </div>
            );
          })}
        </div>
      </div>
    </>
  );
}
