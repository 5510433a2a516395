// Hope over the course of a game.

import { svg } from "../../art/svg.js";
import { t } from "../../lib/words.js";

const [WIDTH, HEIGHT] = [360, 116];
const [LEFT, RIGHT, TOP, BOTTOM] = [18, WIDTH - 10, 8, HEIGHT - 18];
const MOST_TICKS = 8;

/** @type {(x: number, y: number, anchor: string, value: number) => SVGElement} */
function figure(x, y, anchor, value) {
  const text = svg("text", { x, y, "text-anchor": anchor });
  text.textContent = String(value);
  return text;
}

/**
 * @param {number[]} hopes At the start, and after each turn.
 * @param {number} most
 */
export function hopeChart(hopes, most) {
  const last = hopes.length - 1;
  /** @param {number} turn */
  const x = (turn) => LEFT + ((RIGHT - LEFT) * turn) / last;
  /** @param {number} hope */
  const y = (hope) => BOTTOM - ((BOTTOM - TOP) * hope) / most;
  const line = `M${hopes.map((hope, turn) => `${x(turn)} ${y(hope)}`).join("L")}`;
  const every = Math.ceil(last / MOST_TICKS);
  const label = t("page-hope-chart.spoken", { hopes: hopes.join(", ") });
  return svg(
    "svg",
    { class: "hope-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...[0, most / 2, most].flatMap((hope) => [
      svg("path", { class: "rule", d: `M${LEFT} ${y(hope)}H${RIGHT}` }),
      figure(LEFT - 6, y(hope) + 4, "end", hope),
    ]),
    ...hopes.flatMap((_, turn) =>
      turn && turn % every === 0 ? figure(x(turn), HEIGHT - 3, "middle", turn) : [],
    ),
    svg("path", { class: "area", d: `${line}V${BOTTOM}H${LEFT}z` }),
    svg("path", { class: "line", d: line }),
    svg("circle", { cx: x(last), cy: y(hopes[last]), r: 4 }),
  );
}
