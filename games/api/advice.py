"""What a client with no card rules asks at the table: this match's rules, why a card is refused, and what to plan."""

from __future__ import annotations

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from games.api import shapes
from games.api.base import CONFLICT, MatchEndpoint
from games.matches.loading import any_table
from games.matches.refusals import Conflict, own_seat
from games.matches.table import Table
from games.models import Match, Seat
from players.core.problems import invalid
from players.http.answers import Answer
from players.http.endpoint import route
from players.http.inputs import Input, Text, Whole
from variants import describe
from variants.cards import read_card
from variants.errors import Unreadable
from variants.moves import MAX_SLOT
from variants.plan import plan_view
from variants.reasons import why_not

_TAGS = ["Playing"]


class CardQuery(Input):
    card = Text(required=False, max_length=20, help_text="A card of the caller's hand.")
    slot = Whole(required=False, min_value=0, max_value=MAX_SLOT, help_text="Or its slot. With neither, a locked card.")


class _AtTheTable(MatchEndpoint):
    def seated(self, id: str) -> tuple[Table, Seat]:
        table = any_table(int(id))
        seat = own_seat(table, self.player)
        if table.match.status != Match.Status.ACTIVE or seat.left_reason:
            raise Conflict("match_not_active", table, self.player)
        return table, seat


class Rules(MatchEndpoint):
    open_methods = ("GET",)

    @extend_schema("getMatchRules", responses=shapes.MatchRules, tags=_TAGS)
    def get(self, request: Request, id: str) -> Answer:
        """The whole rules in words, as this match plays them."""
        rules, language = self.table(id).rules, self.language
        return Answer(
            {
                "title": describe.title(rules).say(language),
                "house_rules": [rule.say(language) for rule in describe.house_rules(rules)],
                "rules": "\n\n".join(paragraph.say(language) for paragraph in describe.paragraphs(rules)),
                "paces": [pace.to_json(language) for pace in rules.game.paces(rules)],
            }
        )


class Refusal(_AtTheTable):
    @extend_schema("getRefusal", [CardQuery], responses={200: shapes.Reason, **CONFLICT}, tags=_TAGS)
    def get(self, request: Request, id: str) -> Answer:
        """Why one of the caller's cards cannot be played now."""
        query = self.query(CardQuery)
        table, seat = self.seated(id)
        try:
            card = read_card(query["card"]) if "card" in query else None
        except Unreadable as error:
            raise invalid("card", error.phrase) from None
        reason = why_not(table.play, seat.number, card, query.get("slot") if card is None else None)
        return Answer({"text": reason and reason.say(self.language)})


class Plan(_AtTheTable):
    @extend_schema("getPlan", responses={200: shapes.Plan, **CONFLICT}, tags=_TAGS)
    def get(self, request: Request, id: str) -> Answer:
        """The moves that could become legal for the caller before a queue ends, judged from what the caller sees."""
        table, seat = self.seated(id)
        return Answer(plan_view(table.play, seat.number, self.language))


routes = [route("matches/{id}/plan", Plan), route("matches/{id}/rules", Rules), route("matches/{id}/refusal", Refusal)]
