// An invitation: what one would be joining, and one tap to the table.

import { get } from "../lib/api.js";
import { showcase } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { byId, fill, h } from "../lib/dom.js";
import { goToMatch, loadTwists, takeSeat, terms, titleOf } from "../lib/matches.js";
import { openPage } from "../lib/page.js";
import { avatar } from "../lib/people.js";
import { currentPlayer } from "../lib/session.js";
import { say } from "../lib/words.js";

openPage(async ({ code }) => {
  const [match] = await Promise.all([get(`/invites/${encodeURIComponent(code)}`), loadTwists()]);
  const player = currentPlayer();
  const own = match.seats.find((seat) => player && seat.player?.id === player.id);
  if (own?.state === "taken") return location.replace(`/matches/${match.id}`);

  const hasRoom = match.status === "waiting" && (own || match.seats.some((seat) => seat.state === "open"));
  const needsAccount = match.rated && player?.guest !== false;
  const join = async () => goToMatch(await takeSeat(`/matches/${match.id}/join`, { code }));
  const way = needsAccount
    ? [h("p", {}, say("rated_needs_account")), button(say("account"), () => byId("account").click(), ".primary.large")]
    : [button(say("take_seat"), join, ".primary.large"), !player && h("p", {}, say("no_account_needed"))];
  return fill(
    byId("invitation"),
    showcase(),
    h("h1", {}, hasRoom ? say("invites_you", { who: match.seats[0].name }) : say("no_room")),
    h("h2", {}, titleOf(match)),
    h(
      "ul.row",
      {},
      match.seats.map((seat) => h("li.plate", {}, avatar(seat), h("bdi", {}, seat.name))),
    ),
    hasRoom ? way : h("a.button.primary.large", { href: "/" }, say("new_match")),
    h("p", {}, hasRoom && [terms(match), " · "], h("a", { href: `/rules/${match.rules.game}` }, say("rules"))),
  );
});
