import { times } from "./format.js";

export interface Bar {
  label: string;
  ratio: number;
  lowest: number;
  highest: number;
}

const [LEFT, TOP, WIDTH, ROW] = [270, 44, 400, 17];

/** An SVG document with a bar for each ratio and a line for its spread. Losses are orange. */
export function barChart(title: string, bars: Bar[]): string {
  const widest = Math.ceil(Math.max(...bars.map(({ highest }) => highest)));
  const x = (ratio: number): number => Math.round(LEFT + (ratio / widest) * WIDTH);
  const bottom = TOP + bars.length * ROW;
  const grid = Array.from({ length: widest }, (_, at) => at + 1).flatMap((ratio) => [
    `<path d="M${x(ratio)} ${TOP - 4}V${bottom}" stroke="${ratio === 1 ? "#555" : "#ddd"}"/>`,
    `<text x="${x(ratio)}" y="${bottom + 16}" text-anchor="middle">${ratio}×</text>`,
  ]);
  const rows = bars.flatMap(({ label, ratio, lowest, highest }, row) => {
    const y = TOP + row * ROW;
    return [
      `<text x="${LEFT - 8}" y="${y + 10}" text-anchor="end">${label}</text>`,
      `<path d="M${LEFT} ${y + 6}H${x(ratio)}" stroke="${ratio < 1 ? "#e69f00" : "#56b4e9"}" stroke-width="12"/>`,
      `<path d="M${x(lowest)} ${y + 6}H${x(highest)}" stroke="#222"/>`,
      `<text x="${x(highest) + 4}" y="${y + 10}" font-size="10">${times(ratio)}</text>`,
    ];
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 ${bottom + 28}" width="720" font-family="sans-serif" font-size="12" fill="#222">
<title>${title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="360" y="24" text-anchor="middle" font-size="15" font-weight="bold">${title}</text>
${[...grid, ...rows].join("\n")}
</svg>
`;
}
