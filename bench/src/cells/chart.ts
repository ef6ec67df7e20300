import { times } from "../format.js";
import { SHAPES } from "../shapes/index.js";
import type { Cell } from "./heat.js";
import { ANY_CODEC, compare, meanRatio } from "./ratios.js";
import { HEADLINE } from "./targets.js";

const SERIES = [
  { runtime: "node", label: "Node", colour: "#0072b2" },
  { runtime: "chromium", label: "Chromium", colour: "#e69f00" },
];
const TITLE = "Speed as a multiple of the fastest peer's";
const SUBTITLE = `Geometric mean of ${HEADLINE.join(", ")}`;

const WIDTH = 720;
const PLOT = { left: 120, top: 84, width: 540 };
const BAR = 11;
const ROW = SERIES.length * (BAR + 1) + 8;

/** A bar for each shape and runtime, as an SVG document. */
export function chartOf(cells: Cell[]): string {
  const headline = cells.filter((cell) => HEADLINE.includes(cell.call));
  const bars = SHAPES.flatMap(({ name }, row) =>
    SERIES.flatMap(({ runtime, colour }, at) => {
      const local = headline.filter((cell) => cell.shape === name && cell.runtime === runtime);
      const comparisons = compare(local, ANY_CODEC);
      const y = PLOT.top + row * ROW + at * (BAR + 1);
      return comparisons.length > 0 ? { y, colour, ratio: meanRatio(comparisons) } : [];
    }),
  );
  const widest = Math.ceil(Math.max(1, ...bars.map(({ ratio }) => ratio)));
  const x = (ratio: number): number => Math.round(PLOT.left + (ratio / widest) * PLOT.width);
  const bottom = PLOT.top + SHAPES.length * ROW;

  const grid = Array.from({ length: widest }, (_, at) => at + 1).flatMap((ratio) => [
    `<path d="M${x(ratio)} ${PLOT.top - 6}V${bottom}" stroke="${ratio === 1 ? "#555" : "#ddd"}"/>`,
    text(x(ratio), bottom + 16, ratio === 1 ? "level" : `${ratio}×`, 'text-anchor="middle"'),
  ]);
  const legend = SERIES.flatMap(({ label, colour }, at) => [
    bar(PLOT.left + at * 80, 55, BAR, colour),
    text(PLOT.left + at * 80 + 16, 65, label),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 28}" width="${WIDTH}" font-family="sans-serif" font-size="12" fill="#222">`,
    `<title>${TITLE}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(PLOT.left, 24, TITLE, 'font-size="15" font-weight="bold"'),
    text(PLOT.left, 43, SUBTITLE),
    ...legend,
    ...grid,
    ...SHAPES.map(({ name }, row) =>
      text(PLOT.left - 8, PLOT.top + row * ROW + BAR + 4, name, 'text-anchor="end"'),
    ),
    ...bars.flatMap(({ y, colour, ratio }) => [
      bar(PLOT.left, y, x(ratio) - PLOT.left, colour),
      text(x(ratio) + 4, y + BAR - 2, times(ratio), 'font-size="10"'),
    ]),
    "</svg>\n",
  ].join("\n");
}

function bar(x: number, y: number, width: number, colour: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${BAR}" fill="${colour}"/>`;
}

function text(x: number, y: number, content: string, style?: string): string {
  return `<text x="${x}" y="${y}"${style ? ` ${style}` : ""}>${content}</text>`;
}
