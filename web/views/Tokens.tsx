import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Chart } from "../charts/Chart";
import { TreeChart } from "../charts/TreeChart";
import { drawTiles } from "../charts/tiles";
import { Zoom } from "../charts/Zoom";
import type { TreeData, VocabularyData } from "../generated";
import type { ViewProps } from ".";

export function Cleaned({ data }: ViewProps<TreeData>): JSX.Element {
  return <TreeChart name="The cleaned sentences of each document" tree={data.tree} />;
}

export function Tokens({ data, answer }: ViewProps<TreeData>): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const shape = answer.settings.shape ?? "";
  return (
    <div class="zoomable">
      <Zoom svg={svg} layout={shape} />
      <TreeChart
        name="The tokens of each sentence"
        tree={data.tree}
        shape={shape}
        row={18}
        svgRef={svg}
      />
    </div>
  );
}

export function Vocabulary({ data }: ViewProps<VocabularyData>): JSX.Element {
  return (
    <Chart
      name="The unique tokens"
      isGrid
      inputs={[data]}
      draw={(svg, room) => drawTiles(svg, data.entries, room)}
    />
  );
}
