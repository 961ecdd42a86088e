import type { JSX } from "preact";
import { Chart } from "../charts/Chart";
import { drawRadial } from "../charts/radial";
import type { Radial } from "../generated";
import type { ViewProps } from ".";

export function Ring({ data, answer }: ViewProps<Radial>): JSX.Element {
  const name = `${answer.surround.title} of ${data.centre}`;
  return <Chart name={name} inputs={[data]} draw={(svg, room) => drawRadial(svg, data, room)} />;
}
