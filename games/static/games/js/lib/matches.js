// What the pages share about matches: sitting down at one, and telling of one in a few words or a line of a list.

import { post, randomHex } from "./api.js";
import { h } from "./dom.js";
import { avatar, markedName } from "./people.js";
import { ensureSession } from "./session.js";
import { secondsUntil, span } from "./time.js";
import { listed, say } from "./words.js";

/** The page of the rules as this table plays them. */
export function rulesUrl({ game, twists = [], options = {} }, players, below = "") {
  const query = new URLSearchParams(twists.map((name) => ["twist", name]));
  if (Object.keys(options).length) query.set("options", JSON.stringify(options));
  if (players) query.set("players", players);
  return `/rules/${game}${below}${query.size ? `?${query}` : ""}`;
}

export function clockTerms({ turn_seconds, bank_seconds }) {
  const values = { time: span(turn_seconds), bank: span(bank_seconds) };
  return say(bank_seconds ? "per_move_and_bank" : "per_move", values);
}

/** What the seat to move has left: of the turn and then of its bank, or of the bank alone. */
export function timeLeft({ deadline, seats, turn }) {
  const [left, bank] = [secondsUntil(deadline), seats[turn].bank_left];
  if (!bank) return say("time_left", { time: span(left) });
  if (left <= bank) return say("bank_time_left", { time: span(left) });
  return say("time_left_and_bank", { time: span(left - bank), bank: span(bank) });
}

/** For a match that waits for players. */
export function expiry(match) {
  return say("closes_in", { time: span(secondsUntil(match.expires_at)) });
}

/** What a player agrees to by sitting down. */
export function terms({ seats, clock, rated, moves_ratings, visibility, play_forced }) {
  return [
    say("players_n", { n: seats.length }),
    clockTerms(clock),
    say(!rated ? "friendly" : moves_ratings === false ? "rated_in_vain" : "rated"),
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

/** A link to the match from the point of view of one seat, or of none. `note` is a line, or a list of them. */
export function matchEntry(match, { seat, href, note, tag, isUrgent }) {
  const others = match.seats.filter((each) => each.seat !== seat);
  const known = others.filter((each) => each.state !== "open");
  const names =
    known.length > 0 && h("p.muted.clamped", {}, listed(known.map((each) => markedName(each.name, each.player))));
  const notes = [match.tournament?.name ?? match.club?.name, note].flat().map((line) => line && h("p.muted", {}, line));
  const words = h("div", {}, h("strong", {}, match.title), names, notes);
  const attributes = { href, "data-key": href, marks: { urgent: isUrgent } };
  return h("li", {}, h("a.panel.entry", attributes, avatar(known[0] ?? others[0]), words, tag));
}

export function outcomeTag(outcome) {
  return h("span.tag", { marks: { gold: outcome === "win", red: outcome === "fool" } }, say(`outcome_${outcome}`));
}
