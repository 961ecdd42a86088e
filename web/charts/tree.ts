/** A collapsible tree. Its nodes keep their identity, so one layout morphs into another. */
import { select } from "d3-selection";
import type { Branch } from "../generated";
import { child, glide, type Mark, type Room, sized } from "./canvas";
import { fit, textWidth } from "./text";
import { type Place, radial, SIZE, vertical } from "./tree-layout";

export type TreeMark = Place & Mark;
type Run = { text: string; kind: string };

export interface TreeOptions {
  shape: string;
  row: number;
}

const MORPH_MS = 600;

export function drawTree(
  element: SVGSVGElement,
  tree: Branch,
  { shape, row }: TreeOptions,
  room: Room,
): void {
  const isRadial = shape === "radial";
  const { places, height } = isRadial
    ? radial(tree, room.width, room.height)
    : vertical(tree, room.width, row);
  const duration = element.dataset.shape === shape ? undefined : MORPH_MS;
  element.dataset.shape = shape;
  const world = child(sized(element, room.width, height), "g", "world");
  const marks = places.map((place) => ({
    ...place,
    tip: tipOf(place.branch),
    subject: place.branch.subject,
  }));

  const links = child(world, "g", "links")
    .selectAll<SVGPathElement, TreeMark>("path")
    .data(marks.slice(1), (mark) => mark.branch.key)
    .join("path")
    .attr("class", "link");
  glide(links, "d", (mark) => mark.link, duration);

  const nodes = child(world, "g", "nodes")
    .selectAll<SVGGElement, TreeMark>("g")
    .data(marks, (mark) => mark.branch.key)
    .join("g")
    .attr("class", "mark node")
    .classed("closed", ({ branch }) => branch.toggle !== null && !branch.children.length)
    .classed("current", ({ branch }) => branch.is_current)
    .classed("faint", ({ branch }) => branch.is_quiet)
    .classed("hub", (mark) => mark.isHub)
    .classed("selected", (mark) => room.isSelected(mark.subject));
  glide(
    nodes,
    "transform",
    (mark) => `translate(${mark.x},${mark.y}) rotate(${mark.angle})`,
    duration,
  );
  child<SVGRectElement, TreeMark>(nodes, "rect", "reach")
    .attr("x", -9)
    .attr("y", isRadial ? -7 : -row / 2)
    .attr("height", isRadial ? 14 : row)
    .attr("width", (mark) =>
      mark.isHub ? 18 : Math.max(mark.labelRoom + 20, mark.note[0] + mark.note[1]),
    );
  child<SVGCircleElement, TreeMark>(nodes, "circle", "dot").attr("r", ({ branch }) =>
    branch.toggle === null ? 3.5 : 6,
  );
  child<SVGPathElement, TreeMark>(nodes, "path", "sign").attr("d", ({ branch }) => {
    if (branch.toggle === null) return null;
    return branch.children.length ? "M-3,0h6" : "M-3,0h6M0,-3v6";
  });

  // A hub's label goes on its far side from the root, and the root's away from its open branch.
  const [root, firstOpen] = marks.filter((mark) => mark.isHub);
  const isBelow = (mark: TreeMark) =>
    mark === root ? (firstOpen?.y ?? Number.POSITIVE_INFINITY) < mark.y : mark.y > (root?.y ?? 0);
  const isFlipped = (mark: TreeMark) => mark.angle > 90;
  child<SVGTextElement, TreeMark>(nodes, "text", "label")
    .attr("transform", (mark) =>
      mark.isHub
        ? `translate(0,${isBelow(mark) ? 14 : -13})`
        : `translate(11,0) rotate(${isFlipped(mark) ? 180 : 0})`,
    )
    .attr("text-anchor", (mark) => (mark.isHub ? "middle" : isFlipped(mark) ? "end" : "start"))
    .selectAll("tspan")
    .data(runsOf)
    .join("tspan")
    .attr("class", (run) => run.kind)
    .text((run) => run.text);
  child<SVGTextElement, TreeMark>(nodes, "text", "note")
    .attr("x", (mark) => mark.note[0])
    .text((mark) => (mark.note[1] > 20 ? fit(mark.branch.note, SIZE, mark.note[1]) : ""));
  lightPath(element, null);
}

/** Lights the way from a node to the root. With none given, from the deepest current one. */
export function lightPath(element: SVGSVGElement, from: Place | null): void {
  const parts = select(element).selectAll<SVGElement, TreeMark>(".node, .link");
  const keys = new Set<string>();
  const start = from ?? parts.data().findLast((mark) => mark.branch.is_current) ?? null;
  for (let place = start; place; place = place.parent) keys.add(place.branch.key);
  parts.classed("lit", (mark) => keys.has(mark.branch.key));
  parts.filter(".link.lit").raise();
}

/** A label, or as many of a sentence's changes as fit. */
function runsOf({ branch, labelRoom, isHub, parent }: TreeMark): Run[] {
  if (isHub && parent?.parent) return [{ text: branch.label.replace(/^\D+/, ""), kind: "" }];
  if (!branch.changes.length) return [{ text: fit(branch.label, SIZE, labelRoom), kind: "" }];
  const runs: Run[] = [];
  let left = labelRoom;
  for (const [at, change] of branch.changes.entries()) {
    const before = fit(change.before, SIZE, labelRoom * 0.35);
    const after = fit(change.after, SIZE, labelRoom * 0.45);
    const next = [
      { text: at ? "\u2003" : "", kind: "between" },
      { text: fit(change.beside, SIZE, 90), kind: "between" },
      { text: before, kind: after ? "before" : /^[\p{L}\p{N}]/u.test(before) ? "gone" : "speck" },
      { text: after && " → ", kind: "between" },
      { text: after, kind: "after" },
    ].filter((run) => run.text);
    left -= textWidth(next.map((run) => run.text).join(""), SIZE) * 1.04;
    if (at && left < (at + 1 < branch.changes.length ? 28 : 0)) {
      return [...runs, { text: `\u2002+${branch.changes.length - at}`, kind: "between" }];
    }
    runs.push(...next);
  }
  return runs;
}

function tipOf(branch: Branch): string {
  const changes = branch.changes.map(({ before, after }) =>
    after ? `${before} to ${after}` : `${before} removed`,
  );
  const state = branch.toggle === null ? "" : branch.children.length ? "open" : "closed";
  return [branch.comparison?.title, branch.label, branch.note, ...changes, state]
    .filter(Boolean)
    .join(", ");
}
