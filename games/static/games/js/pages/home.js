// Home: a match in one tap, any match in a few, and the matches that wait for the player.

import { showLobby, showOwnMatches } from "../home/lists.js";
import { openSetup } from "../home/setup.js";
import { get, getAll } from "../lib/api.js";
import { showcase } from "../lib/cards.js";
import { guarded } from "../lib/controls.js";
import { byId, fill, h } from "../lib/dom.js";
import { goToMatch, loadTwists, takeSeat } from "../lib/matches.js";
import { openPage } from "../lib/page.js";
import { currentPlayer } from "../lib/session.js";
import { followInbox } from "../lib/waiting.js";

const EMBLEMS = [
  ["6S", "JH"],
  ["8D", "8C"],
  ["9H", "QS"],
  ["7C", "KD"],
];

openPage(async () => {
  const isKnown = currentPlayer() !== null;
  byId("main").classList.toggle("known", isKnown);
  fill(byId("showcase"), showcase());
  const [games] = await Promise.all([getAll("/games"), loadTwists()]);
  offer(games);
  const inbox = isKnown && (await get("/me/inbox", { limit: 1 }));
  await Promise.all([showLobby(), isKnown && showOwnMatches()]);
  if (isKnown) await followInbox(inbox.last_id, showOwnMatches);
});

function offer(games) {
  const featured = games.filter((game) => game.featured);
  const game = featured[0].name;
  const actions = {
    "play-now": () => playComputer(game),
    "play-friend": () => openSetup(games, { game, opponent: "open" }),
    "set-up": () => openSetup(games, { game }),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", guarded(action));
    byId(id).disabled = false;
  }
  fill(byId("featured"), featured.map(tile));

  const asked = new URLSearchParams(location.search);
  if (!asked.has("game") && !asked.has("friend")) return;
  const username = asked.get("friend") ?? "";
  openSetup(games, { game: asked.get("game") ?? game, opponent: username ? "player" : "normal", username });
  history.replaceState(null, "", "/");
}

function tile(game, at) {
  const words = h("span", {}, h("strong", {}, game.title), h("span.muted", {}, game.summary));
  const attributes = { type: "button", onclick: guarded(() => playComputer(game.name)) };
  return h("li", {}, h("button.panel.tile", attributes, showcase(EMBLEMS[at % EMBLEMS.length]), words));
}

async function playComputer(game) {
  goToMatch(await takeSeat("/matches", { rules: { game }, opponents: [{ kind: "computer", level: "normal" }] }));
}
