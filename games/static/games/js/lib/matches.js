// What the pages share about matches: sitting down at one, and telling of one in a few words or a line of a list.

import { getAll, post, randomHex } from "./api.js";
import { h } from "./dom.js";
import { avatar } from "./people.js";
import { ensureSession } from "./session.js";
import { span } from "./time.js";
import { listed, say } from "./words.js";

export const twists = new Map();

export async function loadTwists() {
  for (const twist of await getAll("/twists")) twists.set(twist.name, twist);
}

export function titleOf(match) {
  return [match.title, ...match.rules.twists.map((name) => twists.get(name)?.title ?? name)].join(" + ");
}

/** What a player agrees to by sitting down. */
export function terms({ seats, clock, rated, visibility, play_forced }) {
  return [
    say("players_n", { n: seats.length }),
    say("per_move", { time: span(clock.turn_seconds) }),
    say(rated ? "rated" : "friendly"),
    visibility === "public" && say("public"),
    play_forced && say("forced_are_played"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function outcomeOf({ result: { places, fools } }, seat) {
  if (fools.includes(seat)) return "fool";
  if (places.every((place) => place === places[0])) return "draw";
  return places[seat] === 1 ? "win" : "other";
}

/** Creates or joins a match, as a guest if need be, and with a new salt for the shuffle. */
export async function takeSeat(path, body = {}) {
  await ensureSession();
  return post(path, { ...body, salt: randomHex() });
}

export function goToMatch(match) {
  location.assign(`/matches/${match.id}`);
}

/** A link to the match from the point of view of one seat, or of none. */
export function matchEntry(match, { seat, href, note, tag, isUrgent }) {
  const others = match.seats.filter((each) => each.seat !== seat);
  const known = others.filter((each) => each.state !== "open");
  const names = known.length > 0 && h("p.muted.clamped", {}, listed(known.map((each) => each.name)));
  const words = h("div", {}, h("strong", {}, titleOf(match)), names, note && h("p.muted", {}, note));
  const attributes = { href, "data-key": href, marks: { urgent: isUrgent } };
  return h("li", {}, h("a.panel.entry", attributes, avatar(known[0] ?? others[0]), words, tag));
}

export function outcomeTag(outcome) {
  return h("span.tag", { marks: { gold: outcome === "win", red: outcome === "fool" } }, say(`outcome_${outcome}`));
}
