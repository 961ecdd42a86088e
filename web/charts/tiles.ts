/** A numbered list of terms in columns, read downwards as in a dictionary. */
import type { Entry } from "../generated";
import { child, glide, type Mark, type Room, sized } from "./canvas";
import { fit, textWidth, widest } from "./text";

const ROW = 20;

export function drawTiles(element: SVGSVGElement, entries: Entry[], room: Room): void {
  const digits = textWidth(String(entries.at(-1)?.position).replace(/./g, "0"), 10.5);
  const wanted =
    widest(
      entries.map((entry) => entry.term),
      12.5,
      190,
    ) *
      0.85 +
    digits +
    26;
  const columns = Math.max(1, Math.floor(room.width / wanted));
  const [rows, width] = [Math.ceil(entries.length / columns), room.width / columns];
  const marks = entries.map((entry): Entry & Mark => ({
    ...entry,
    tip: `${entry.position}. ${entry.term}`,
    subject: { kind: "position", term: entry.term },
  }));
  const tiles = sized(element, room.width, rows * ROW)
    .selectAll<SVGGElement, Entry & Mark>("g")
    .data(marks, (entry) => entry.term)
    .join("g")
    .attr("class", "mark tile")
    .classed("here", (entry) => entry.is_here)
    .classed("selected", (entry) => room.isSelected(entry.subject));
  glide(
    tiles,
    "transform",
    (_, at) => `translate(${Math.floor(at / rows) * width},${(at % rows) * ROW})`,
  );
  child(tiles, "rect", "reach")
    .attr("width", width - 4)
    .attr("height", ROW);
  child(tiles, "circle", "dot")
    .attr("cx", digits + 10)
    .attr("cy", ROW / 2)
    .attr("r", 3);
  child<SVGTextElement, Entry & Mark>(tiles, "text", "value")
    .attr("x", digits + 3)
    .attr("y", ROW / 2)
    .text((entry) => entry.position);
  child<SVGTextElement, Entry & Mark>(tiles, "text", "label")
    .attr("x", digits + 17)
    .attr("y", ROW / 2)
    .text((entry) => fit(entry.term, 12.5, width - digits - 22));
}
