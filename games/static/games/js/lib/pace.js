// The choice of a pace: which routine moves the service makes for a player who is away.

import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { changePlayer, currentPlayer, ensureSession } from "./session.js";
import { say } from "./words.js";

/** Under this many seconds a move, everyone is at the table, and no move is made for them. */
export const BY_POST_S = 3600;
export const NO_PACE = "ask";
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
 * The offer to one who is about to sit down. `show` redraws it for another game or clock. `settle` gives the pace to
 * send, and makes one that the player picked their own from now on.
 */
export function paceOffer(game, turnSeconds) {
  const element = h("div", { hidden: true });
  let account, picked, shown;
  let turn = 0;

  const draw = async (name, seconds) => {
    const mine = (turn += 1);
    if (seconds < BY_POST_S) {
      element.hidden = true;
      return NO_PACE;
    }
    account ??= currentPlayer() && get("/me");
    const [{ paces }, own] = await Promise.all([get(`/games/${name}`), account]);
    const chosen = picked ?? (own?.pace_chosen ? own.pace : SUGGESTED);
    if (mine === turn) {
      element.hidden = false;
      fill(
        element,
        paceRadios(paces, chosen, (pace) => (picked = pace)),
      );
    }
    return chosen;
  };
  const show = (name, seconds) => (shown = draw(name, seconds));
  const settle = async () => {
    const usual = await shown;
    if (element.hidden || !picked) return usual;
    await ensureSession();
    await changePlayer({ pace: picked });
    return picked;
  };
  show(game, turnSeconds);
  return { element, show, settle };
}
