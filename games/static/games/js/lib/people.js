// How a player or a seat is shown.

import { h, icon } from "./dom.js";
import { say } from "./words.js";

export function profileUrl(username) {
  return `/players/${encodeURIComponent(username)}`;
}

export function avatar(seat) {
  const username = seat.player?.username;
  if (username) {
    const hue = [...username].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 0);
    return h("span.avatar", { "aria-hidden": "true", vars: { hue } }, [...username][0].toUpperCase());
  }
  if (seat.computer) return h("span.avatar", { vars: { hue: 170 + 47 * seat.seat } }, icon("computer"));
  return h("span.avatar.vacant", {}, icon("person"));
}

/** False for a person. */
export function botTag(player) {
  return Boolean(player?.bot) && h("span.tag.bot", {}, say("bot"));
}

/** The name is isolated, so that one written from right to left cannot turn the words around it. */
export function playerLink(player) {
  return h("a", { href: profileUrl(player.username) }, h("bdi", {}, player.username), botTag(player));
}

export function seatLink(seat) {
  return seat.player?.username ? playerLink({ ...seat.player, username: seat.name }) : h("bdi", {}, seat.name);
}

/** For a line of plain text. */
export function markedName(name, player) {
  return player?.bot ? `${name} (${say("bot")})` : name;
}
