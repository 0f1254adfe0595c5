from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.table import arrange, cards, hand, legal, play, refusal
from variants.cards import as_set, deck
from variants.catalogue import make_rules
from variants.match import Match
from variants.offshoots.leads import can_become_lead

FIVE = "JH QH KH AH 10H"


def test_gathering_shares_out_every_card_and_the_six_of_trumps_leads():
    match = Match.start(make_rules("round", 3), bytes(32))
    seat, drawn, move = match.turn, match.deal.pile[0], match.legal_moves()[0]
    play(match, move.notation)
    assert hand(match, seat) == cards(f"{drawn.name} {move.target.name}")
    while match.deal.stock:
        play(match, min(legal(match)))
    assert sum(map(len, match.deal.hands)) == 36
    assert f"6{match.deal.trump.letter}" in hand(match, match.turn)


def test_a_lead_of_two_must_go_on_to_three_with_a_pair():
    match = arrange("round", ["6C 7C 7D 9C", FIVE], trump="S")
    play(match, "attack 6C")
    assert legal(match) == {"attack 7C", "attack 7D", "pass"}
    assert "could not finish a lead" in refusal(match, "attack 9C")
    play(match, "attack 7C")
    assert legal(match) == {"attack 7D"}
    play(match, "attack 7D")
    assert match.turn == 1


def test_three_unlike_cards_may_be_on_their_way_to_two_pairs():
    match = arrange("round", ["6C 7C 7D 9C 9D", FIVE], trump="S")
    play(match, "attack 6C", "attack 7C", "attack 9C")
    assert legal(match) == {"attack 7D", "attack 9D"}


def test_a_lead_ends_by_itself_when_the_defender_could_not_meet_a_longer_one():
    match = arrange("round", ["6C 7C 7D", "JH QH"], trump="S")
    play(match, "attack 7C")
    assert match.turn == 1


def test_a_take_gets_only_the_unbeaten_cards():
    match = arrange("round", ["6C 7C 7D AC", "8D JH QH"], trump="S")
    play(match, "attack 6C", "attack 7C", "attack 7D", "beat 8D on 7D", "take")
    assert (hand(match, 1), match.turn) == (cards("6C 7C JH QH"), 0)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(deck(20)), min_size=1, max_size=9, unique=True), st.integers(1, 5), st.integers(1, 6))
def test_completing_a_lead_agrees_with_trying_every_way(held, count, most):
    laid, rest = held[:count], held[count:]
    ways = [[*laid, *more] for size in range(5) for more in combinations(rest, size)]
    pairs = [sum(n // 2 for n in Counter(card.rank for card in way).values()) for way in ways]
    expected = any(
        len(way) in (1, 3, 5) and len(way) <= most and n >= len(way) // 2 for way, n in zip(ways, pairs, strict=True)
    )
    assert can_become_lead(as_set(laid), as_set(rest), most) == expected
