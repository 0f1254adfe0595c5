// The middle of the board before the cards are dealt: the invitation link, or a seat to take.

import { post } from "../lib/api.js";
import { button, field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { takeSeat, terms } from "../lib/matches.js";
import { toast } from "../lib/toasts.js";
import { say } from "../lib/words.js";

export function drawGathering(feed) {
  const { match } = feed;
  if (match.status === "cancelled")
    return notice("match_cancelled", h("a.button.primary", { href: "/" }, say("new_match")));
  const mine = match.seats[match.you?.seat];
  const hasOpenSeat = match.seats.some((seat) => seat.state === "open");
  const about = h("p.muted", {}, terms(match));
  if (mine?.state === "taken") return notice("gathering", about, hasOpenSeat && invitation(match));

  const join = async () => {
    await takeSeat(`${feed.path}/join`);
    location.reload();
  };
  const decline = async () => {
    await post(`${feed.path}/decline`);
    location.assign("/");
  };
  const buttons = [
    (mine || hasOpenSeat) && button(say("take_seat"), join, ".primary"),
    mine && button(say("decline"), decline),
  ];
  return notice(mine ? "you_are_invited" : "gathering", about, h("div.row", {}, buttons));
}

function notice(title, ...content) {
  return h("section.panel.stack.notice", {}, h("h2", {}, say(title)), content);
}

function invitation(match) {
  const url = new URL(match.invite_url, location.href).href;
  const link = h("input", { readonly: true, value: url, "data-key": "link", onfocus: () => link.select() });
  const copy = async () => {
    link.select();
    // The clipboard is out of reach without HTTPS. The link is then left selected for the player to copy.
    await navigator.clipboard?.writeText(url).then(
      () => toast(say("copied")),
      () => {},
    );
  };
  const share = () => navigator.share({ title: match.title, url }).catch(() => {});
  return [
    field(say("invite_link"), link),
    h("div.row", {}, button(say("copy"), copy, ".primary"), "share" in navigator && button(say("share"), share)),
  ];
}
