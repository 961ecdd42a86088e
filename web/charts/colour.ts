/** The paper's white to red, with blue for a fall. Lightness alone orders it, whatever one's eyes. */
import { lab } from "d3-color";
import { interpolateLab } from "d3-interpolate";
import { scaleLinear } from "d3-scale";

const scale = scaleLinear<string>()
  .domain([-1, -0.5, 0, 0.5, 1])
  .range(["#1d4f91", "#7fb0dc", "#ffffff", "#f58d6f", "#b3121d"])
  .interpolate(interpolateLab)
  .clamp(true);

/** `share` runs from −1 to 1. */
export function heat(share: number): string {
  return scale(share);
}

export function inkOn(colour: string): string {
  return lab(colour).l < 50 ? "#ffffff" : "#000000";
}

/** Where a value lies on a scale. One that starts below zero is centred on zero. */
export function shareOf(value: number, { low, top }: { low: number; top: number }): number {
  return low > 0 ? Math.max((value - low) / (top - low), 0) : value / top;
}
