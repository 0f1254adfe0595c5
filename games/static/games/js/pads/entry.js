// The form for a pad's next deal. What it asks for comes from the pad's `entry`. Each editor is `{element, read}`.

import { Problem } from "../lib/api.js";
import { checkbox, form, submitButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { handsEditor } from "./hands.js";

/** `write` gets the deal's fields, without the version. */
export function entryForm(entry, write) {
  const editor = entry.properties.fools ? foolsEditor(entry.properties) : handsOrPoints(entry);
  return form(editor.element, submitButton(say("pad_write"), ".primary.large"), () => write(editor.read()));
}

/** Each keeps what was put into it while the other is shown. */
function handsOrPoints(entry) {
  const editors = { hands: handsEditor(entry), points: pointsEditor(entry.properties) };
  const element = h("div.stack");
  let way = recall("pad-way") ?? "hands";
  const chip = (name) => {
    const choose = () => {
      remember("pad-way", (way = name));
      draw();
    };
    const attributes = { type: "button", "aria-pressed": String(name === way), "data-key": name, onclick: choose };
    return h("button.chip", attributes, say(`pad_by_${name}`));
  };
  const draw = () => fill(element, h("div.row", {}, Object.keys(editors).map(chip)), editors[way].element);
  draw();
  return { element, read: () => editors[way].read() };
}

/** A blank is 0. A phone's keypad for digits has no minus, so a button changes the sign. */
function pointsEditor({ points, jacks }) {
  const seats = points.prefixItems;
  const inputs = seats.map(({ type }, seat) =>
    type === "null" ? null : h("input", { id: `points-${seat}`, inputmode: "numeric", autocomplete: "off" }),
  );
  const row = (input, seat) => {
    if (!input) return null;
    input.placeholder = "0";
    const flip = () => {
      input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
      input.focus();
    };
    const sign = { type: "button", "aria-label": say("pad_sign", { name: seats[seat].title }), onclick: flip };
    return [
      h("label", { for: input.id }, h("bdi", {}, seats[seat].title)),
      h("button.button.round", { ...sign, tabindex: -1 }, "±"),
      input,
    ];
  };
  const holder = (seat) => inputs[seat] && checkbox(h("bdi", {}, seats[seat].title), { value: seat });
  const holders = jacks && h("fieldset", {}, h("legend", {}, jacks.title), jacks.items.enum.map(holder));
  const read = () => {
    if (!inputs.some((input) => input?.value.trim())) throw new Problem(400, { detail: say("pad_no_points") });
    const ticked = holders && [...holders.querySelectorAll(":checked")].map((box) => Number(box.value));
    return { points: inputs.map((input) => input && (input.value.trim() || 0)), jacks: ticked };
  };
  return { element: h("div.stack", {}, h("div.pad-points", {}, inputs.map(row)), holders), read };
}

function foolsEditor({ fools, epaulettes }) {
  const choice = (title, at) =>
    h("label.check", {}, h("input", { type: "radio", name: "fools", value: at, required: true }), h("bdi", {}, title));
  const choices = h("fieldset", {}, h("legend", {}, fools.title), fools.enumTitles.map(choice));
  const extra = epaulettes && checkbox(epaulettes.title, {});
  const read = () => ({
    fools: fools.enum[choices.querySelector(":checked").value],
    epaulettes: extra?.querySelector("input").checked,
  });
  return { element: h("div.stack", {}, choices, extra), read };
}
