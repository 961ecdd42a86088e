import { batch } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import type { Branch } from "../generated";
import { select } from "../state/focus";
import { go } from "../state/link";
import { Chart } from "./Chart";
import { drawTree, lightPath, type TreeMark } from "./tree";

interface Props {
  name: string;
  tree: Branch;
  shape?: string;
  row?: number;
  onPoint?: (branch: Branch | null) => void;
  svgRef?: RefObject<SVGSVGElement | null>;
}

export function TreeChart({
  name,
  tree,
  shape = "vertical",
  row = 24,
  onPoint,
  svgRef,
}: Props): JSX.Element {
  return (
    <Chart<TreeMark>
      name={name}
      inputs={[tree, shape]}
      draw={(svg, room) => drawTree(svg, tree, { shape, row }, room)}
      hasTips={shape === "radial"}
      svgRef={svgRef}
      onPoint={(mark, svg) => {
        lightPath(svg, mark);
        onPoint?.(mark?.branch ?? null);
      }}
      onChoose={({ branch }) =>
        batch(() => {
          select(
            branch.comparison && branch.changes.length === 1 ? onlyChange(branch) : branch.subject,
          );
          if (branch.toggle !== null) go({ open: branch.toggle }, "replace");
        })
      }
    />
  );
}

/** A sentence with one change is selected as that word, whose explanation says more. */
function onlyChange(branch: Branch): Branch["subject"] {
  return branch.comparison?.before.find((segment) => segment.subject)?.subject ?? branch.subject;
}
