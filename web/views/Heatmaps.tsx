import type { JSX } from "preact";
import { Chart } from "../charts/Chart";
import { drawHeatmaps } from "../charts/heatmap";
import type { MatrixData } from "../generated";
import type { ViewProps } from ".";

export function Heatmaps({ data, answer }: ViewProps<MatrixData>): JSX.Element {
  return (
    <Chart
      name={answer.surround.title}
      isGrid
      inputs={[data]}
      draw={(svg, room) => drawHeatmaps(svg, data.panels, room)}
    />
  );
}
