import { child, type Group } from "./canvas";
import { heat, shareOf } from "./colour";
import { figure, fit, textWidth } from "./text";

export const LEGEND_HEIGHT = 36;
const STEPS = 20;

export interface Scale {
  title: string;
  low: number;
  top: number;
}

/** A colour bar with its ends labelled, at the group's origin. */
export function drawLegend<Datum>(
  group: Group<Datum>,
  { title, low, top }: Scale,
  width: number,
): void {
  const step = width / STEPS;
  child(group, "g", "steps")
    .selectAll("rect")
    .data(Array.from({ length: STEPS }, (_, at) => low + ((top - low) * at) / (STEPS - 1)))
    .join("rect")
    .attr("x", (_, at) => at * step)
    .attr("width", (_, at) => step + (at < STEPS - 1 ? 0.5 : 0))
    .attr("height", 8)
    .attr("fill", (value) => heat(shareOf(value, { low, top })));
  child(group, "rect", "outline").attr("width", width).attr("height", 8);
  const [first, last] = [figure(low), figure(top)];
  const middle = fit(
    title,
    11,
    width - 2 * Math.max(textWidth(first, 11), textWidth(last, 11)) - 12,
  );
  child(group, "g", "ticks")
    .selectAll("text")
    .data([first, middle, last])
    .join("text")
    .attr("class", "small quiet")
    .attr("x", (_, at) => (at * width) / 2)
    .attr("y", 22)
    .attr("text-anchor", (_, at) => ["start", "middle", "end"][at] ?? null)
    .text((text) => text);
}
