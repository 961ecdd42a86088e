/** Zooming and panning for a chart's `.world` layer: by drag, pinch, Ctrl + wheel or button. */
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { JSX, RefObject } from "preact";
import { useEffect, useMemo } from "preact/hooks";

interface Props {
  svg: RefObject<SVGSVGElement | null>;
  /** The zoom is reset when this changes. */
  layout: string;
}

export function Zoom({ svg, layout }: Props): JSX.Element {
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.3, 4])
        .clickDistance(4)
        // A plain wheel or one finger scrolls the page, as it does everywhere else.
        .filter(function (event: WheelEvent & TouchEvent) {
          if (event.type === "wheel") return event.ctrlKey || event.metaKey;
          if (event.type === "touchstart")
            return event.touches.length > 1 || zoomTransform(this).k !== 1;
          return event.type !== "dblclick" && !event.button;
        })
        .on("zoom", function (event: D3ZoomEvent<SVGSVGElement, unknown>) {
          select(this).select(".world").attr("transform", String(event.transform));
        }),
    [],
  );
  const chart = () => select(svg.current as SVGSVGElement);
  const reset = () => void chart().call(behaviour.transform, zoomIdentity);
  const by = (factor: number) => () => {
    const centre: [number, number] | undefined = layout === "radial" ? undefined : [0, 0];
    chart().call(behaviour.scaleBy, factor, centre);
  };
  useEffect(() => void chart().call(behaviour), []);
  useEffect(reset, [layout]);

  return (
    <div class="zoom no-export">
      <button type="button" aria-label="Zoom in" onClick={by(1.3)}>
        +
      </button>
      <button type="button" aria-label="Zoom out" onClick={by(1 / 1.3)}>
        −
      </button>
      <button type="button" aria-label="1:1, reset zoom" onClick={reset}>
        1:1
      </button>
    </div>
  );
}
