// What a review found: the costliest decisions, and the chance of winning across the match.

import { button, h, list } from "../dom.js";
import { teamName, teams, title, who } from "../words.js";

/** @typedef {(frame: number, keepDrawer?: boolean) => void} Seek */

const [WIDTH, HEIGHT] = [300, 110];

/** @param {Replay} replay @param {Review} review @param {number} at @param {Seek} seek */
function chart(replay, review, at, seek) {
  const [team] = teams(replay);
  const chances = review.chances.map((chance) => (team ? 1 - chance : chance));
  const last = chances.length - 1;
  const points = chances.map((chance, frame) => [(frame / last) * WIDTH, (1 - chance) * HEIGHT]);
  const line = `M${points.join("L")}`;
  const deals = replay.frames.map(({ action }, frame) =>
    action ? "" : `M${points[frame][0]} 0V${HEIGHT}`,
  );
  /** @param {string} selector @param {number} frame */
  const dot = (selector, frame) =>
    h(selector, { cx: points[frame][0], cy: points[frame][1], r: 4 });
  const whose = replay.you === null ? `${teamName(replay, team)}'s` : "Our";
  const now = `${Math.round(chances[at] * 100)}%`;
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => seek(Number(target.value), true);
  const label = { "aria-label": "Chance of winning, move by move", "aria-valuetext": now };
  return [
    h("h3", {}, `${whose} chance of winning: ${now}`),
    h(
      ".chart",
      {},
      h(
        "svg",
        { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
        h("path.area", { d: `${line}V${HEIGHT}H0z` }),
        h("path.rule", { d: `M0 ${HEIGHT / 2}H${WIDTH}${deals.join("")}` }),
        h("path.curve", { d: `${line}M${points[at][0]} 0V${HEIGHT}` }),
        review.costliest.map(({ frame }) => dot("circle.cost", frame)),
        dot("circle.now", at),
      ),
      // The chart is worked by a slider that lies over it, unseen.
      h("input", { type: "range", max: last, value: at, oninput, ...label }),
    ),
  ];
}

/** @param {Replay} replay @param {Review} review @param {number} at @param {Seek} seek */
export function reviewPanel(replay, review, at, seek) {
  /** @param {Grade} grade */
  function entry({ frame, hand, seat, mark, comment }) {
    const heading = `Hand ${hand} · ${who(replay, seat)} · ${title(String(mark))}`;
    const label = [heading, h("small", {}, comment)];
    return button(label, () => seek(frame), { "aria-current": frame === at });
  }
  const costliest = review.costliest.map(entry);
  const others = review.grades
    .filter(({ mark, frame }) => mark && !review.costliest.some((each) => each.frame === frame))
    .map(entry);
  const clean = h("p", {}, "No decision of yours was clearly wrong.");
  return [
    h("h3", {}, "Your costliest decisions"),
    costliest.length ? list(costliest, "ol.grades") : clean,
    chart(replay, review, at, seek),
    others.length > 0 &&
      h("details", {}, h("summary", {}, "Other marked decisions"), list(others, "ol.grades")),
  ];
}
