// The choice of a pace: which routine moves the service makes for a player who is away.

import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { rulesUrl } from "./matches.js";
import { changePlayer, currentPlayer, ensureSession } from "./session.js";
import { askSite } from "./site.js";
import { say } from "./words.js";

/** Under this many seconds a move, everyone is at the table, and no move is made for them. */
export const BY_POST_S = 3600;
const NO_PACE = "ask";
const SUGGESTED = "brisk";

/** `paces` are `{name, title, text}`. The radio buttons are named "pace". */
export function paceRadios(paces, chosen, onChange = () => {}) {
  const radio = ({ name, title, text }) =>
    h(
      "label.check.explained",
      {},
      h("input", { type: "radio", name: "pace", value: name, checked: name === chosen, onclick: () => onChange(name) }),
      h("span", {}, h("b", {}, title), h("span.muted", {}, text)),
    );
  return h("fieldset", {}, h("legend", {}, say("pace")), paces.map(radio));
}

/**
 * The offer to one who is about to sit down at a match with these `rules`, or at a game of this name. `show` redraws it
 * for other rules or another clock. `settle` gives the pace to send, and makes one that the player picked their own.
 * `picked` is one that they had picked before leaving the form.
 */
export function paceOffer(rules, turnSeconds, picked = undefined) {
  const element = h("div", { hidden: true });
  let account, usual, latest;

  const draw = async (address) => {
    if (!address) {
      element.hidden = true;
      return NO_PACE;
    }
    account ??= currentPlayer() && get("/me");
    const [{ paces }, own] = await Promise.all([askSite(address), account]);
    const suggested = own?.pace_chosen ? own.pace : SUGGESTED;
    if (address === latest) {
      element.hidden = false;
      fill(
        element,
        paceRadios(paces, picked ?? suggested, (pace) => (picked = pace)),
      );
    }
    return suggested;
  };
  const show = (given, seconds) => {
    const address = seconds >= BY_POST_S && rulesUrl(given.game ? given : { game: given }, undefined, "/paces");
    if (address !== latest) usual = draw((latest = address));
  };
  const settle = async () => {
    if (!(latest && picked)) return usual;
    await ensureSession();
    await changePlayer({ pace: picked });
    return picked;
  };
  show(rules, turnSeconds);
  return { element, show, settle, picked: () => picked };
}
