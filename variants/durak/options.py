"""The house rules of Durak."""

from __future__ import annotations

from typing import Any, Final

from variants.options import Choice, Flag, Option
from variants.series import DEALS, NEXT_LEADER, deck_option
from variants.words import Phrase

OPTIONS: Final[list[Option]] = [
    deck_option(),
    DEALS,
    Choice(
        "first_bout_limit",
        Phrase("Most attack cards until the first successful defence", "Сколько карт можно дать до первого отбоя"),
        {5: Phrase("Five", "Пять"), 6: Phrase("Six", "Шесть")},
    ),
    Choice(
        "throwers",
        Phrase("Who may throw in", "Кто подкидывает"),
        {"all": Phrase("Everyone", "Все"), "neighbours": Phrase("The defender's neighbours", "Только соседи")},
    ),
    Flag("show_trump", Phrase("Transfer by showing a trump", "Можно переводить, показав козырь")),
    Flag("first_bout_transfer", Phrase("Transfer in a deal's first bout", "Можно переводить в первом заходе")),
    Flag("teams", Phrase("Two teams (4 or 6 players)", "Две команды (4 или 6 игроков)")),
    NEXT_LEADER,
]
DEFAULTS: Final[dict[str, Any]] = {
    "deck": 36,
    "deals": 1,
    "first_bout_limit": 5,
    "throwers": "all",
    "show_trump": True,
    "first_bout_transfer": True,
    "teams": False,
    "next_leader": "winner",
}
