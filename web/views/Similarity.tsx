import type { JSX } from "preact";
import { Chart } from "../charts/Chart";
import { drawPair } from "../charts/pair";
import { figure } from "../charts/text";
import { SETTINGS, type SimilarityData } from "../generated";
import type { ViewProps } from ".";
import { Heatmaps } from "./Heatmaps";

export function Similarity({ data, answer }: ViewProps<SimilarityData>): JSX.Element {
  const { pair, pair_subject: subject } = data;
  const metric = answer.settings.metric ?? "";
  const encoder = SETTINGS.encoder?.options.find(([key]) => key === subject.encoder)?.[1];
  return (
    <>
      <Heatmaps data={data} answer={answer} />
      {pair && pair.value !== null && (
        <section class="pair">
          <h2>
            {pair.name_a} : {pair.name_b} = {figure(pair.value)}
            {metric !== "jaccard" && <span class="quiet"> by {encoder}</span>}
          </h2>
          <Chart
            name="What each term adds to the selected pair"
            inputs={[pair, metric]}
            draw={(svg, room) => drawPair(svg, { pair, subject, metric }, room)}
          />
        </section>
      )}
    </>
  );
}
