// A form for a new score pad, between the pads that are still being played and those that were played out.

import { following, get, Problem } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { byId, fill, h } from "../lib/dom.js";
import { openPage } from "../lib/page.js";
import { currentPlayer } from "../lib/session.js";
import { day } from "../lib/time.js";
import { say } from "../lib/words.js";
import { verdict } from "../pads/figures.js";
import { startForm } from "../pads/start.js";

const AT_A_TIME = 6;

openPage(async () => {
  const clubId = new URLSearchParams(location.search).get("club");
  if (clubId && !currentPlayer()) throw new Problem(404, {});
  const club = clubId && (await get(`/clubs/${encodeURIComponent(clubId)}`));
  if (club) fill(byId("about"), h("a", { href: `/clubs/${club.id}` }, club.name));
  const list = async (id, status) => showPage(byId(id), await get("/pads", { status, club: clubId, limit: AT_A_TIME }));
  const lists = currentPlayer() ? [list("unfinished", "active"), list("finished", "finished")] : [];
  const [form] = await Promise.all([startForm(club), ...lists]);
  fill(byId("new-pad"), form);
});

function showPage(section, { results, next }) {
  section.querySelector(".row")?.remove();
  section.querySelector("ul").append(...results.map(entry));
  section.hidden = !section.querySelector("li");
  const showMore = async () => showPage(section, await following(next));
  if (next) section.append(h("div.row", {}, button(say("show_more"), showMore)));
}

function entry(pad) {
  const scores = pad.players.map((name, seat) => [seat > 0 && " · ", h("bdi", {}, name), ` ${pad.scores[seat]}`]);
  const about = [day(pad.created_at), pad.result && `. ${verdict(pad)}`];
  const text = h("div", {}, h("strong", {}, pad.title), h("p", {}, scores), h("p.muted", {}, about));
  return h("li", {}, h("a.panel.entry", { href: `/pads/${pad.id}` }, text));
}
