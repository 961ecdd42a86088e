/** The middle of the page: the frame that every view sits in. */
import { useSignal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { RoomContext } from "../charts/Chart";
import type { Answer, Pager, ViewData } from "../generated";
import { compact, drawer, pin, select } from "../state/focus";
import { answer as latest } from "../state/live";
import { VIEWS, type ViewProps } from "../views";
import { Controls } from "./Controls";
import { dialog } from "./Dialog";
import { Go } from "./Go";
import { Notices, Progress } from "./Status";

const COMPACT_WIDTH = 480;
const COMPACT_HEIGHT = 240;
const FRAME_HEIGHT = 280; // what the words and controls around a picture usually take

export function Stage(): JSX.Element {
  const [outer, inner] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const room = useSignal({ width: 600, height: 500 });
  const answer = latest.value;

  useLayoutEffect(() => {
    const measure = () => {
      const [width, height] = [
        inner.current?.clientWidth ?? 0,
        (outer.current?.clientHeight ?? 0) - FRAME_HEIGHT,
      ];
      if (!width || (width === room.peek().width && height === room.peek().height)) return;
      room.value = { width, height };
      compact.value = width < COMPACT_WIDTH || height < COMPACT_HEIGHT;
    };
    measure();
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(outer.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    outer.current?.scrollTo(0, 0);
  }, [answer?.view]);
  useLayoutEffect(() => {
    // A drawer under the picture leaves little height, which should go to the picture.
    const [stage, picture] = [outer.current, document.getElementById("picture")];
    if (drawer.value && stage && picture && stage.clientHeight < FRAME_HEIGHT * 1.5)
      stage.scrollTop ||= picture.offsetTop;
  }, [drawer.value]);
  useLayoutEffect(() => {
    if (answer) document.title = `${answer.surround.title} · VisNLP`;
  }, [answer?.surround.title]);

  return (
    <main ref={outer} id="stage" tabIndex={-1}>
      <div ref={inner} class="column">
        <Progress />
        <Notices />
        <RoomContext.Provider value={room.value}>
          {answer && <Framed answer={answer} />}
        </RoomContext.Provider>
      </div>
    </main>
  );
}

function Framed({ answer }: { answer: Answer }): JSX.Element {
  const { title, lead, can_pin } = answer.surround;
  const View = VIEWS[answer.view as keyof ViewData] as FunctionComponent<ViewProps<unknown>>;
  return (
    <>
      <Strip answer={answer} />
      <div class="title">
        <h1>{title}</h1>
        <button type="button" onClick={() => (dialog.value = "share")}>
          Share or save
        </button>
      </div>
      <p class="lead">{lead}</p>
      <Controls answer={answer} />
      {can_pin && pin.value && (
        <p class="hint">Pinned. Edit the text or change a setting, and see what moves.</p>
      )}
      <div id="picture" key={answer.view}>
        {answer.data !== null && <View data={answer.data} answer={answer} />}
      </div>
      <p id="finding" role="status" class={answer.data === null ? "nothing" : "finding"}>
        {answer.finding}
      </p>
      {answer.pagers.map((pager) => (
        <Pages key={pager.label.split(" ")[0]} pager={pager} />
      ))}
      <LeftOut notes={answer.left_out} />
    </>
  );
}

function Strip({ answer }: { answer: Answer }): JSX.Element | null {
  const tabs = answer.surround.strip;
  if (!tabs.length) return null;
  return (
    <nav class={tabs.length > 6 ? "strip line" : "strip"} aria-label="This chapter">
      {tabs.map((tab) => (
        <Go
          key={tab.label}
          to={tab.settings}
          isCurrent={tab.is_lit}
          class={tab.is_off ? "off" : undefined}
        >
          <span>{tab.label}</span>{" "}
          {tab.note && <small title={tab.about || undefined}>{tab.note}</small>}
        </Go>
      ))}
    </nav>
  );
}

function Pages({ pager }: { pager: Pager }): JSX.Element {
  const what = pager.label.split(" ")[0]?.toLowerCase();
  return (
    <nav class="pager" aria-label={`Pages of ${what}`}>
      <span>{pager.label}</span>
      {pager.previous && (
        <Go key="previous" to={pager.previous} label={`Previous ${what}`}>
          ‹ Previous
        </Go>
      )}
      {pager.next && (
        <Go key="next" to={pager.next} label={`Next ${what}`}>
          Next ›
        </Go>
      )}
    </nav>
  );
}

function LeftOut({ notes }: { notes: string[] }): JSX.Element {
  return (
    <footer class="left-out">
      {notes.length > 0 && (
        <p>
          <strong>Left out.</strong> {notes.join(" ")}
        </p>
      )}
      <label>
        Where did a word go?
        <input
          type="search"
          placeholder="the"
          spellcheck={false}
          onInput={({ currentTarget: { value } }) =>
            value.trim() && select({ kind: "lookup", term: value })
          }
        />
      </label>
    </footer>
  );
}
