import pytest

from tests.support.table import arrange, play
from variants.narration import lines

NAMES = ["olga", "Петя", "Ann"]
BOUT = ["attack 6S", "pass", "beat 8S on 6S", "attack 8D", "pass", "beat 9D on 8D", "pass"]


def table():
    return arrange("throw-in", ["6S 8D AC", "8S 9D KC"], trump="H")


def log(match, events, language="ru", up_to_date=True):
    told = lines(match.rules, events, None, NAMES, match.deal if up_to_date else None)
    return [line.text.say(language) for line in told if not line.minor]


def test_a_bout_is_told_as_at_a_table():
    match = table()
    assert log(match, play(match, *BOUT)) == [
        "olga ходит с 6♠",
        "Петя кроет 6♠ картой 8♠",
        "olga подкидывает 8♦",
        "Петя кроет 8♦ картой 9♦",
        "olga: «Бито»",
    ]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_lines_are_the_same_however_the_events_are_cut_into_runs(language):
    whole = table()
    events = play(whole, *BOUT)
    match = table()
    one_by_one = [line for move in BOUT for line in log(match, play(match, move), language)]
    assert one_by_one == log(whole, events, language)
    assert log(whole, events[2:], language, up_to_date=False) == one_by_one[1:]


def test_a_take_and_going_out():
    match = arrange("throw-in", ["AC 6S", "7D 8D", "6D"], trump="H")
    assert log(match, play(match, "attack 6S", "pass", "take", "pass", "attack 6D"))[1:] == [
        "Петя берёт",
        "Ann подкидывает 6♦",
        "Петя забирает 6♠ и 6♦",
        "Ann: карт больше нет",
    ]


def test_in_a_czech_game_a_pass_is_a_pass():
    match = arrange("czech", ["6S", "7D"], pile="9H")
    assert log(match, play(match, "pass"), "en") == ["olga passes"]


def test_czech_prompts_and_badges():
    match = arrange("101", ["9H 6S", "7D"], pile="10H", stock="KC")
    play(match, "play 9H")
    voice = match.rules.voice
    assert voice.prompt(match.deal).say("ru") == "Крыть нечем: тяните до подходящей"
    assert "Дамой заказывают масть" in [badge.text.say("ru") for badge in voice.badges(match.deal, 0, NAMES)]
