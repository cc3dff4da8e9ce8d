import { scaleLinear } from "d3-scale";
import { facts, figure, locale, t } from "../../model/messages";
import type { Metric } from "../../model/types";
import { lengthText } from "../../model/words";
import { colourScale } from "./map/painting";

const [WIDTH, HEIGHT, LEFT, BOTTOM] = [340, 140, 44, 20];

interface Props {
  title: string;
  sizes: number[];
  /** The distance to mark as the start's. */
  start?: number;
  metric: Metric;
}

export function DistanceChart({ title, sizes, start, metric }: Props) {
  const most = sizes.reduce((a, b) => Math.max(a, b));
  const x = scaleLinear([0, sizes.length], [LEFT, WIDTH - 8]);
  const y = scaleLinear([0, most], [HEIGHT - BOTTOM, 16]);
  const colour = colourScale(sizes.length - 1);
  const summary = t("From 0 to {length}. The most, {count}, are at {distance}.", {
    length: lengthText(sizes.length - 1, metric),
    count: figure(most),
    distance: sizes.indexOf(most),
  });
  return (
    <figure>
      <figcaption class="caption">{title}</figcaption>
      <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        {y
          .ticks(3)
          .filter(Number.isInteger)
          .map((tick) => (
            <g key={tick}>
              <line x1={LEFT} x2={WIDTH} y1={y(tick)} y2={y(tick)} />
              <text x={LEFT - 5} y={y(tick) + 4} text-anchor="end">
                {tick.toLocaleString(locale(), { notation: "compact" })}
              </text>
            </g>
          ))}
        {sizes.map((size, distance) => (
          <rect
            key={distance}
            x={x(distance)}
            y={Math.min(y(size), y(0) - 1)}
            width={(x(1) - x(0)) * (sizes.length < 60 ? 0.85 : 1)}
            height={Math.max(1, y(0) - y(size))}
            fill={colour(distance)}
          >
            <title>{facts(lengthText(distance, metric), figure(size))}</title>
          </rect>
        ))}
        {x
          .ticks(6)
          .filter((tick) => Number.isInteger(tick) && tick < sizes.length)
          .map((tick) => (
            <text key={tick} x={x(tick + 0.5)} y={HEIGHT - 4} text-anchor="middle">
              {tick}
            </text>
          ))}
        {start !== undefined && (
          <>
            <line class="start" x1={x(start + 0.5)} x2={x(start + 0.5)} y1={13} y2={y(0)} />
            <text x={Math.min(WIDTH - 16, x(start + 0.5))} y={10} text-anchor="middle">
              {t("Start")}
            </text>
          </>
        )}
      </svg>
    </figure>
  );
}
