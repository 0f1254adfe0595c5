// The form that sets up a match. All that it knows of games comes from the catalogue.

import { checkbox, field, form, openDialog, select, submitButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { goToMatch, takeSeat, twists } from "../lib/matches.js";
import { currentPlayer } from "../lib/session.js";
import { span } from "../lib/time.js";
import { say } from "../lib/words.js";
import { Opponents } from "./opponents.js";
import { houseRules } from "./options.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const TURNS = [30, 120, 600, HOUR, 8 * HOUR, DAY, 3 * DAY];
const TURNS_IN_BANK = 3;

export function openSetup(games, { game: first, opponent = "normal", username }) {
  const chooser = gameChooser(games, first);
  const opponents = new Opponents(opponent, username);
  const [summary, extras] = [h("p.muted"), h("div")];
  let chosenTwists, options;
  const showGame = () => {
    const game = games.find((each) => each.name === chooser.value);
    [chosenTwists, options] = [twistChooser(game.twists), houseRules(game.options)];
    opponents.fit(game.players);
    fill(summary, game.summary, " ", h("a", { href: `/rules/${game.name}` }, say("rules")));
    fill(
      extras,
      game.twists.length > 0 && section("twists", chosenTwists.element),
      section("house_rules", options.element),
    );
  };
  chooser.addEventListener("change", showGame);
  showGame();

  const start = async (values, pressed) => {
    const rules = { game: chooser.value, twists: chosenTwists.read(), options: options.read() };
    const seconds = Number(values.turn);
    const plan = {
      rules,
      clock: { turn_seconds: seconds, bank_seconds: TURNS_IN_BANK * seconds },
      rated: "rated" in values,
    };
    const seats = opponents.read();
    const visibility = "public" in values ? "public" : "private";
    const isPairing = pressed?.value === "pair";
    if (isPairing) goToMatch(await takeSeat("/matches/quick", { ...plan, players: seats.length + 1 }));
    else goToMatch(await takeSeat("/matches", { ...plan, opponents: seats, visibility }));
  };
  const fields = [
    field(say("game"), chooser),
    summary,
    h("fieldset", {}, h("legend", {}, say("opponents")), opponents.element),
    h("div", {}, extras, section("clock_and_terms", termsFields())),
  ];
  const buttons = [submitButton(say("deal")), submitButton(say("find_opponents"), "", { value: "pair" })];
  const setup = form(fields, buttons, start);
  // A browser cannot point at a wrong value inside a section that is folded.
  setup.addEventListener("invalid", (event) => unfold(event.target), true);
  openDialog(say("new_match"), setup);
}

function gameChooser(games, chosen) {
  const option = (game) => h("option", { value: game.name, selected: game.name === chosen }, game.title);
  const families = Map.groupBy(games, (game) => game.family_title);
  return h(
    "select",
    {},
    [...families].map(([label, members]) => h("optgroup", { label }, members.map(option))),
  );
}

function twistChooser(names) {
  const chosen = new Set();
  const element = h("div.stack");
  const chip = (name) => {
    const { title, rule, conflicts } = twists.get(name);
    const toggle = () => {
      if (!chosen.delete(name)) chosen.add(name);
      draw();
    };
    const state = { "aria-pressed": String(chosen.has(name)), disabled: conflicts.some((other) => chosen.has(other)) };
    return h("button.chip", { type: "button", title: rule, "data-key": name, onclick: toggle, ...state }, title);
  };
  const told = (name) => h("p.muted", {}, h("b", {}, twists.get(name).title), ". ", twists.get(name).rule);
  const draw = () => fill(element, h("div.row", {}, names.map(chip)), [...chosen].map(told));
  draw();
  return { element, read: () => [...chosen] };
}

function termsFields() {
  const canBeRated = currentPlayer()?.guest === false;
  return h(
    "div",
    {},
    field(
      say("time_per_move"),
      select(
        TURNS.map((seconds) => [seconds, span(seconds)]),
        DAY,
        { name: "turn" },
      ),
    ),
    checkbox(say("make_public"), { name: "public" }),
    checkbox(say(canBeRated ? "make_rated" : "rated_needs_account"), { name: "rated", disabled: !canBeRated }),
  );
}

function section(title, content) {
  return h("details", {}, h("summary", {}, say(title)), content);
}

function unfold(element) {
  for (let folded; (folded = element.closest("details:not([open])"));) folded.open = true;
}
