// The fields of Settings and of a table's options. The server says which rules there are.

import { h } from "./dom.js";
import { title } from "./words.js";

/** @type {Options} Filled in before the first screen. */
export const options = { presets: [], switches: [], levels: [], paces: [] };

/** @param {string[]} values @returns {Choice[]} */
export const titled = (values) => values.map((value) => [value, title(value)]);

/** @param {string} label @param {Child} control @param {string} [help] */
export const field = (label, control, help) =>
  h("label.field", { key: label }, h("span", {}, label, help && h("small", {}, help)), control);

/** A value that is not among the choices is offered too.
 * @template T @param {Choice[]} offered @param {T} value @param {(value: T) => void} change
 */
export function select(offered, value, change, attributes = {}) {
  const known = offered.some((choice) => choice[0] === value);
  const choices = known ? offered : [...offered, [value, String(value)]];
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => change(/** @type {T} */ (choices[target.selectedIndex][0]));
  const items = choices.map(([each, label]) => h("option", { value: String(each) }, String(label)));
  return h("select", { value: String(value), onchange, ...attributes }, items);
}

/** @param {unknown} checked @param {(on: boolean) => void} change */
export const toggle = (checked, change) =>
  h("input", { type: "checkbox", checked: !!checked, onchange: () => change(!checked) });

/** Every rule that this server knows, and no other. @param {Rules} rules @returns {Rules} */
export const allRules = (rules) =>
  Object.fromEntries(
    Object.entries(options.presets[0].rules).map(([key, usual]) => [key, rules[key] ?? usual]),
  );

/** @param {Rules} chosen @param {(rules: Rules) => void} change */
export function rulesFields(chosen, change) {
  const { presets, switches } = options;
  const rules = allRules(chosen);
  const preset = presets.find((each) =>
    switches.every(({ key }) => each.rules[key] === rules[key]),
  );
  /** @type {Choice[]} */
  const names = presets.map((each) => [each.name, each.title]);
  const menu = select([...names, ["custom", "Custom"]], preset?.name ?? "custom", (name) => {
    const picked = presets.find((each) => each.name === name);
    if (picked) change(picked.rules);
  });
  return [
    field("Rules", menu),
    switches.map(({ key, label, help, choices }) => {
      /** @param {Rules[string]} value */
      const set = (value) => change({ ...rules, [key]: value });
      const control = choices.length ? select(choices, rules[key], set) : toggle(rules[key], set);
      return field(label, control, help);
    }),
  ];
}
