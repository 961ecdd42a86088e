/** Terms on a ring around their document, each coloured by its value. */
import type { Radial, Spoke } from "../generated";
import { child, glide, type Mark, type Room, sized } from "./canvas";
import { heat } from "./colour";
import { drawLegend, LEGEND_HEIGHT } from "./legend";
import { brief, figure, fit, widest, wrapped } from "./text";

type Placed = Spoke & Mark & { angle: number };

const SIZE = 12;

export function drawRadial(element: SVGSVGElement, data: Radial, room: Room): void {
  const count = data.spokes.length;
  const values = data.spokes.map((spoke) => (spoke.value ? brief(spoke.value) : ""));
  const valueRoom = widest(values, 10, 40) + 6;
  // The values stand inside the dots, where the spokes are closest together.
  const least = Math.max((count * 11) / (2 * Math.PI), 44) + valueRoom + 8;
  const longest = widest(
    data.spokes.map((spoke) => spoke.term),
    SIZE,
    150,
  );
  const wanted = Math.max(room.height - LEGEND_HEIGHT, 2 * (least + longest + 14), 250);
  const side = Math.min(room.width, wanted, 760);
  const labelRoom = Math.min(longest, side / 2 - least - 14);
  const radius = side / 2 - labelRoom - 14;
  const dot = Math.min(9, (Math.PI * radius) / Math.max(count, 1) - 1);
  const svg = sized(element, room.width, side + LEGEND_HEIGHT);
  const ring = child(svg, "g", "ring").attr(
    "transform",
    `translate(${room.width / 2},${side / 2})`,
  );

  const placed = data.spokes.map((spoke, at) => {
    const shade = spoke.scaled ? ` (${figure(spoke.scaled)})` : "";
    return {
      ...spoke,
      angle: (360 * (at + 0.5)) / count - 90,
      tip: `${spoke.term} : ${figure(spoke.value)}${shade}`,
    };
  });
  const spokes = child(ring, "g", "spokes")
    .selectAll<SVGGElement, Placed>("g")
    .data(placed, (spoke) => spoke.term)
    .join("g")
    .attr("class", "mark spoke")
    .classed("selected", (spoke) => room.isSelected(spoke.subject))
    .classed("zero", (spoke) => !spoke.value);
  glide(spokes, "transform", (spoke) => `rotate(${spoke.angle})`);

  const hub = Math.min(58, radius - dot - valueRoom - 2);
  const isLeft = (spoke: Placed) => spoke.angle > 90;
  const along = (spoke: Placed, distance: number) =>
    `translate(${distance},0)${isLeft(spoke) ? " rotate(180)" : ""}`;
  child(spokes, "rect", "reach")
    .attr("x", radius - dot - valueRoom)
    .attr("y", -dot - 1)
    .attr("width", labelRoom + valueRoom + 2 * dot + 6)
    .attr("height", 2 * dot + 2);
  child(spokes, "line", "link")
    .attr("x1", hub)
    .attr("x2", (spoke) => radius - dot - (spoke.value ? valueRoom + 2 : 0));
  const dots = child<SVGCircleElement, Placed>(spokes, "circle", "dot")
    .attr("cx", radius)
    .attr("r", dot);
  glide(dots, "fill", (spoke) => heat(spoke.value / data.top), 450);
  child<SVGTextElement, Placed>(spokes, "text", "label")
    .attr("transform", (spoke) => along(spoke, radius + dot + 5))
    .attr("text-anchor", (spoke) => (isLeft(spoke) ? "end" : "start"))
    .text((spoke) => fit(spoke.term, SIZE, labelRoom));
  child<SVGTextElement, Placed>(spokes, "text", "value")
    .attr("transform", (spoke) => along(spoke, radius - dot - 4))
    .attr("text-anchor", (spoke) => (isLeft(spoke) ? "start" : "end"))
    .text((spoke) => (spoke.value ? brief(spoke.value) : ""));

  child(ring, "circle", "hub").attr("r", hub);
  const lines = [
    ...wrapped(data.centre, 12, 2 * hub - 12, 2).map((text) => ({ text, kind: "hub-name" })),
    { text: fit(data.note, 10.5, 2 * hub - 10), kind: "hub-note" },
  ];
  child(ring, "g", "centre")
    .selectAll("text")
    .data(lines)
    .join("text")
    .attr("class", (line) => line.kind)
    .attr("y", (_, at) => (at - (lines.length - 1) / 2) * 14)
    .text((line) => line.text);
  const width = Math.min(280, room.width - 8);
  const legend = child(svg, "g", "legend").attr(
    "transform",
    `translate(${(room.width - width) / 2},${side + 8})`,
  );
  drawLegend(legend, { title: data.legend, low: 0, top: data.top }, width);
}
