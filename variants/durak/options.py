"""The house rules of Durak."""

from __future__ import annotations

from typing import Any, Final

from variants.options import Choice, Flag, Option
from variants.series import DEALS, NEXT_LEADER, deck_option
from variants.words import Phrase

_FIRST_BOUT_LIMIT: Final = Choice(
    "first_bout_limit",
    Phrase("Most attack cards until the first successful defence", "Сколько карт можно дать до первого отбоя"),
    {5: Phrase("Five", "Пять"), 6: Phrase("Six", "Шесть")},
).worded(
    Phrase(
        "A bout has at most six attack cards, and five until someone has defended successfully, unless six are agreed.",
        "За один заход можно дать не больше шести карт, а до первого отбоя — пяти, если не условились о шести.",
    ),
    {
        5: Phrase(
            "A bout has at most six attack cards, and five until someone has defended successfully.",
            "За один заход можно дать не больше шести карт, а до первого отбоя — пяти.",
        ),
        6: Phrase(
            "A bout has up to six attack cards from the very first.", "С первого же захода можно дать до шести карт."
        ),
    },
)
_THROWERS: Final = Choice(
    "throwers",
    Phrase("Who may throw in", "Кто подкидывает"),
    {"all": Phrase("Everyone", "Все"), "neighbours": Phrase("The defender's neighbours", "Только соседи")},
).worded(
    Phrase(
        "All the defender's opponents may throw in or, by agreement, only the two neighbours.",
        "Подкидывают все соперники отбивающегося или, по уговору, только два его соседа.",
    ),
    {
        "all": Phrase("All the defender's opponents may throw in.", "Подкидывают все соперники отбивающегося."),
        "neighbours": Phrase(
            "Only the defender's two neighbours may throw in.", "Подкидывают только два соседа отбивающегося."
        ),
    },
)
_SHOW_TRUMP: Final = Flag(
    "show_trump", Phrase("Transfer by showing a trump", "Можно переводить, показав козырь")
).worded(
    Phrase(
        "Unless agreed otherwise, it is enough to show the trump of the attack's rank and keep it, but each trump can "
        "be shown only once a deal.",
        "Если не условились иначе, для перевода достаточно показать козырь того же достоинства и оставить его себе, "
        "но каждый козырь — только раз за партию.",
    ),
    {
        True: Phrase(
            "It is enough to show the trump of the attack's rank and keep it, but each trump can be shown only once a "
            "deal.",
            "Для перевода достаточно показать козырь того же достоинства и оставить его себе, но каждый козырь — "
            "только раз за партию.",
        ),
        False: Phrase(
            "Showing a trump does not transfer: the card must be laid.",
            "Перевести, только показав козырь, нельзя: карту нужно положить.",
        ),
    },
)
_FIRST_BOUT_TRANSFER: Final = Flag(
    "first_bout_transfer", Phrase("Transfer in a deal's first bout", "Можно переводить в первом заходе")
).worded(
    Phrase(
        "Even a deal's first bout can be transferred, unless agreed otherwise.",
        "Переводить можно и в первом заходе партии, если не условились иначе.",
    ),
    {
        True: Phrase("Even a deal's first bout can be transferred.", "Переводить можно и в первом заходе партии."),
        False: Phrase("There is no transfer in a deal's first bout.", "Первый заход партии не переводят."),
    },
)
_TEAMS: Final = Flag("teams", Phrase("Two teams (4 or 6 players)", "Две команды (4 или 6 игроков)")).worded(
    Phrase(
        "Four or six can play as two teams, seated alternately.",
        "Вчетвером или вшестером можно играть двумя командами, сидя через одного.",
    ),
    {
        True: Phrase("Two teams play, seated alternately.", "Играют двумя командами, сидя через одного."),
        False: Phrase("Everyone plays alone.", "Каждый играет за себя."),
    },
)

OPTIONS: Final[list[Option]] = [
    deck_option(),
    DEALS,
    _FIRST_BOUT_LIMIT,
    _THROWERS,
    _SHOW_TRUMP,
    _FIRST_BOUT_TRANSFER,
    _TEAMS,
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
