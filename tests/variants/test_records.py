import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.variants.samples import RECORD
from variants.errors import Refusal
from variants.records import MAX_MOVES, read_record
from variants.referee import replay
from variants.scoring import Result


def left(*leavers):
    return [{"seat": seat, "at_move": at_move, "reason": "resigned"} for seat, at_move in leavers]


def test_a_record_replays_to_its_result():
    assert replay(read_record(RECORD)).to_json() == {
        "refused": None,
        "choices": [1, 1],
        "turn": None,
        "legal_moves": [],
        "hands": [["JS"], [], ["AD"]],
        "stock": 1,
        "scores": [32, 10, 106],
        "deals": [{"places": [2, 1, 3], "fools": [], "points": [2, 0, 11]}],
        "result": {"places": [2, 1, 3], "fools": [2]},
    }


def test_a_written_record_reads_back_the_same():
    written = read_record(RECORD | {"left": left((1, 1)), "names": ["ignored"]}).to_json()
    assert read_record(written).to_json() == written
    assert written | {"rules": 0, "position": 0} == RECORD | {
        "rules": 0,
        "position": 0,
        "left": left((1, 1)),
        "keeps_places": False,
    }


def test_numbers_may_be_written_as_text_or_with_a_point():
    position = RECORD["position"] | {"turn": "0", "scores": [30.0, "10", " 95"]}
    typed = RECORD | {"format": "1", "players": 3.0, "position": position}
    assert read_record(typed).to_json() == read_record(RECORD).to_json()


def test_only_the_game_and_the_players_are_needed():
    record = read_record({"rules": {"game": 101}, "players": 2})
    assert (record.rules.game.name, record.secret, record.salts, record.moves) == ("101", bytes(32), ["", ""], [])


@pytest.mark.parametrize(
    ("moves", "leavers", "result"),
    [
        (2, [(1, 1)], Result([1, 3, 2], [1])),
        (1, [(0, 1), (1, 0)], Result([2, 3, 1], [0, 1])),
        (1, [(0, 1)], Result([3, 1, 2], [0])),
        (1, [(0, 0)], None),
    ],
)
def test_leavers_lose_and_a_match_is_broken_off_where_the_last_one_left(moves, leavers, result):
    assert replay(read_record(RECORD | {"moves": RECORD["moves"][:moves], "left": left(*leavers)})).result == result


def test_replay_stops_at_the_first_illegal_move():
    told = replay(read_record(RECORD | {"moves": RECORD["moves"][:1] * 3})).to_json()
    assert (told["refused"]["index"], told["refused"]["code"], told["turn"]) == (1, "not_your_turn", 1)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, "records of format 1, not “2”"),
        ({"players": None}, "“players” is missing"),
        ({"players": 2.5}, "“players” must be a whole number"),
        ({"players": "3.000"}, "ambiguous"),
        ({"rules": "101"}, "object is needed for “rules”"),
        ({"rules": {"game": "101", "option": {}}}, "has no key “option”"),
        ({"secret": "abc"}, "64 hex digits"),
        ({"secret": "cd" * 32}, "commitment does not fit"),
        ({"salts": ["", "x"]}, "one text for each seat"),
        ({"salts": ["", "a:b", ""]}, "letters and digits"),
        ({"MOVES": []}, "“moves” is given twice"),
        ({"moves": [{}] * (MAX_MOVES + 1)}, "at most 200000 moves"),
        ({"moves": [{"seat": 3, "type": "pass"}]}, "“seat” must be a whole number up to 2"),
        ({"left": left((0, 3))}, "“at_move” must be a whole number up to 2"),
        ({"left": left((0, 1), (0, 2))}, "twice"),
    ],
)
def test_a_faulty_record_is_refused_with_its_cause(change, words):
    with pytest.raises(Refusal, match=words):
        read_record(RECORD | change)


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    return [found for key, child in children for found in [(*path, key), *paths(child, (*path, key))]]


WORDS = st.sampled_from(["7C", "S", "Q", "play", "transfer", "round", "big", "draw", "seat", "deck", "\0", "\ud800"])
SCALARS = st.none() | st.booleans() | st.integers(-1, 4) | st.integers() | st.floats() | st.text(max_size=4) | WORDS
FLAT = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(WORDS, SCALARS, max_size=2)
ANY_JSON = FLAT | st.lists(FLAT, max_size=3) | st.dictionaries(WORDS, FLAT, max_size=2)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(paths(RECORD | {"left": left((1, 1))})), ANY_JSON)
def test_any_value_anywhere_in_a_record_is_replayed_or_refused_in_words(path, value):
    data = holder = copy.deepcopy(RECORD | {"left": left((1, 1))})
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    try:
        refusal = replay(read_record(data)).refused
    except Refusal as raised:
        refusal = raised
    assert refusal is None or refusal.phrase.say("ru").isprintable()
