import pytest

from tests.support.table import arrange, cards, hand, legal, play, refusal
from variants.cards import names
from variants.catalogue import make_rules
from variants.chance import Seed
from variants.match import Match

ONE = {"draw": "one"}


def orders(card, suits="CDHS"):
    return {f"play {card} {suit}" for suit in suits}


def test_a_card_fits_by_suit_or_rank_and_a_queen_on_anything():
    match = arrange("czech", ["8D 10S JC QC", "9C"], pile="10D", stock="KC")
    assert legal(match) == {"play 8D", "play 10S", *orders("QC")}


def test_anything_starts_an_empty_pile():
    assert legal(arrange("czech", ["8D JC", "9C"])) == {"play 8D", "play JC"}


def test_an_ordered_suit_outranks_the_top_card_and_outlasts_a_draw():
    match = arrange("czech", ["QD 9S 9D", "KD 8C"], pile="8D", stock="JH JD", options=ONE)
    play(match, "play QD S")
    assert legal(match) == {"draw"}
    play(match, "draw")
    assert legal(match) == {"play 9S"}


def test_drawing_goes_on_until_a_card_fits_which_must_then_be_played():
    match = arrange("czech", ["8C", "9C"], pile="10D", stock="JH KS 9D AD")
    play(match, "draw")
    assert (match.turn, hand(match, 0), legal(match)) == (0, cards("8C JH KS 9D"), {"play 9D"})


def test_one_drawn_card_that_does_not_fit_passes_the_turn():
    match = arrange("czech-draw-one", ["8C", "9C"], pile="10D", stock="JH 9D")
    play(match, "draw")
    assert (match.turn, hand(match, 0)) == (1, cards("8C JH"))


def test_the_pile_under_its_top_card_is_shuffled_into_a_new_stock():
    match = arrange("czech", ["6D 8C", "9C"], pile="JH KS 8S 10D", stock="AC")
    under_the_six = list(match.deal.pile)
    events = play(match, "play 6D")
    *stock, top = Seed(bytes(32), ["", ""], 1).shuffled(under_the_six, 1)
    assert (names(match.deal.pile), match.deal.stock, hand(match, 1)) == (["6D"], stock, cards(f"9C AC {top.name}"))
    assert [event.type for event in events] == ["play", "penalty", "reshuffled", "penalty", "skipped"]


def test_a_penalty_that_cannot_be_supplied_is_forgiven():
    match = arrange("crocodile", ["KH 8C", "9C"], pile="10H", stock="AC")
    play(match, "play KH")
    assert hand(match, 1) == cards("9C AC 10H")


@pytest.mark.parametrize(("hands", "turn"), [(["AD 8C", "9D"], 0), (["AD 8C", "9D", "JD"], 2)])
def test_an_ace_skips_a_seat_so_that_with_two_its_player_moves_again(hands, turn):
    match = arrange("czech", hands, pile="10D")
    play(match, "play AD")
    assert match.turn == turn


def test_a_penalty_without_a_skip_leaves_its_victim_the_turn():
    match = arrange("czech-eights", ["7D 9C", "9D"], pile="10D", stock="JC JS JH")
    play(match, "play 7D")
    assert (match.turn, hand(match, 1)) == (1, cards("9D JC JS"))


def test_a_cards_own_effect_wins_over_its_ranks():
    match = arrange("czech", ["AD 8C", "9D"], pile="10D", options={"effects": {"AD": {}}})
    play(match, "play AD")
    assert match.turn == 1


def test_in_pentagon_only_sixes_fit_by_rank():
    assert legal(arrange("pentagon", ["9C 8D", "JD"], pile="9D")) == {"play 8D"}
    assert legal(arrange("pentagon", ["6C 8H", "JD"], pile="6D")) == {"play 6C"}


def test_in_polish_anything_fits_on_a_six():
    assert legal(arrange("polish", ["9C 8H", "JD"], pile="6D")) == {"play 9C", "play 8H"}


def test_a_nine_is_covered_by_its_player_who_draws_until_it_can():
    match = arrange("101", ["9D 8C", "JD"], pile="10D", stock="JH KC 9S AC")
    play(match, "play 9D", "draw")
    assert (match.turn, legal(match)) == (0, {"play 9S"})
    play(match, "play 9S")
    assert match.turn == 0


def test_a_last_nine_does_not_go_out():
    match = arrange("101", ["9S", "KD"], pile="JS", stock="7D 10S")
    play(match, "play 9S")
    assert (match.turn, legal(match), match.sheet) == (0, {"draw"}, [])


def test_the_duty_to_cover_lapses_and_the_cover_cards_effect_is_ignored():
    match = arrange("czech-eights", ["8D 9C", "JD"], pile="10D", stock="KS AS", options={"effects": {"8": {"draw": 3}}})
    play(match, "play 8D", "draw")
    assert (match.turn, hand(match, 1)) == (1, ["JD"])


def test_a_seat_goes_out_on_a_cover_card_only_with_nothing_to_draw():
    match = arrange("101", ["9S", "KD"])
    play(match, "play 9S", "pass")
    assert match.sheet[0].outcome.winner == 0


def test_an_english_ace_is_covered_only_in_its_suit_with_an_order_for_another():
    match = arrange("english", ["AD 9D AS QC QD", "JD"], pile="10D")
    play(match, "play AD")
    assert legal(match) == orders("9D", "CHS") | orders("QD", "CHS")
    assert refusal(match, "play 9D D") == "On this ace you must order a suit other than diamonds."


def test_an_uncovered_english_ace_still_makes_its_suit_order():
    match = arrange("english", ["AD 8C", "JD AS QC"], pile="10D", stock="9S 9H")
    play(match, "play AD", "draw")
    assert legal(match) == orders("JD", "CHS") | orders("QC") | {"play AS"}


def test_sevens_add_up_until_someone_draws_them_all():
    match = arrange("mau-mau", ["7D 8C 9C", "7S JD 9D", "7H KD"], pile="10D", stock="AC AS AH")
    play(match, "play 7D")
    assert legal(match) == {"play 7S", "draw"}
    play(match, "play 7S", "draw")
    assert (match.turn, hand(match, 2)) == (0, cards("7H KD AC AS"))


def test_a_debt_of_nothing_still_costs_the_turn():
    match = arrange("mau-mau", ["7D 8C 9C", "9D"], pile="10D", options={"effects": {"7": {}}})
    play(match, "play 7D", "draw")
    assert (match.turn, hand(match, 1)) == (0, ["9D"])


def test_a_queen_calls_for_its_king_for_one_turn():
    options = {"king_on_queen": True, "wild": "J"}
    match = arrange("czech", ["QD 8S", "9D JC", "KD QS"], pile="10D", stock="AD 6S", options=options)
    play(match, "play QD")
    assert legal(match) == {"draw"}
    play(match, "draw")
    assert (hand(match, 1), legal(match)) == (cards("9D JC AD"), {"play KD", "play QS"})


@pytest.mark.parametrize(("move", "held"), [("play 9D !", "KC"), ("play 9D", "KC AC AS")])
def test_a_last_card_that_is_not_announced_costs_two(move, held):
    match = arrange("mau-mau", ["9D KC", "QD"], pile="10D", stock="AC AS AH")
    assert legal(match) == {"play 9D", "play 9D !"}
    play(match, move)
    assert hand(match, 0) == cards(held)


@pytest.mark.parametrize(
    ("opening", "dealers_cards", "stock"), [("free", 5, 21), ("dealer-card", 4, 21), ("turn-up", 5, 20)]
)
def test_the_opening_decides_where_the_first_card_comes_from(opening, dealers_cards, stock):
    deal = Match.start(
        make_rules("czech", 3, options={"opening": opening, "effects": {"6": {}, "7": {}, "A": {}}}), bytes(32)
    ).deal
    assert (len(deal.hands[deal.dealer]), len(deal.stock)) == (dealers_cards, stock)
    assert deal.turn == (deal.dealer if opening == "free" else (deal.dealer + 1) % 3)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("play KD", "You do not hold K♦."),
        ("play JC", "J♣ does not fit: it takes a diamond, a ten or a queen."),
        ("play QC", "Say which suit Q♣ orders."),
        ("play 8D S", "8♦ cannot order a suit."),
        ("play 8D !", "The last card is not announced in this game."),
        ("draw", "You hold a card that fits, so you must play."),
        ("take", "This game has no move “take”: you play, draw or pass."),
    ],
)
def test_a_refusal_says_why(move, why):
    assert refusal(arrange("czech", ["8D JC QC", "KD"], pile="10D", stock="AS"), move) == why


def test_the_prompt_names_what_fits():
    match = arrange("czech", ["8D JC", "KD"], pile="10D")
    prompt = match.rules.voice.prompt(match.deal)
    assert (prompt.say("en"), prompt.say("ru")) == (
        "Play a diamond, a ten or a queen",
        "Положите бубну, десятку или даму",
    )


KEEP = {"keep_wild": True}


def test_a_wild_card_may_be_kept_only_when_nothing_else_fits():
    assert legal(arrange("101", ["QC 8S", "9C"], pile="10D", stock="KC", options=KEEP)) == {"draw", *orders("QC")}
    assert "draw" not in legal(arrange("101", ["QC 8D", "9C"], pile="10D", stock="KC", options=KEEP))
    assert "draw" not in legal(arrange("101", ["QC 8S", "9C"], pile="10D", stock="KC"))


def test_keeping_a_wild_card_needs_a_top_card_and_a_card_to_draw():
    assert "draw" not in legal(arrange("101", ["QC QS", "9C"], stock="KC", options=KEEP))
    assert "draw" not in legal(arrange("101", ["QC 8S", "9C"], pile="10D", options=KEEP))


def test_a_wild_card_is_not_kept_while_covering():
    match = arrange("101", ["9D QC 8S", "9C"], pile="10D", stock="KC", options=KEEP)
    play(match, "play 9D")
    assert legal(match) == orders("QC")


@pytest.mark.parametrize(
    ("drawn", "moves"), [("KC", {"draw"}), ("KD", {"play KD", *orders("QC")}), ("QH", orders("QC") | orders("QH"))]
)
def test_after_keeping_a_wild_card_a_drawn_card_that_fits_forces_a_play(drawn, moves):
    match = arrange("101", ["QC 8S", "9C"], pile="10D", stock=f"{drawn} 6S", options=KEEP)
    play(match, "draw")
    stored = Match.load(match.rules, match.secret, match.salts, match.dump())
    assert (match.turn, legal(match), legal(stored)) == (1 if drawn == "KC" else 0, moves, moves)


def test_without_keep_wild_a_draw_leaves_no_mark_in_a_snapshot():
    match = arrange("101", ["8S", "9C"], pile="10D", stock="KD")
    play(match, "draw")
    assert match.dump()["deal"]["phase"] == "follow"


def test_six_can_play_101():
    assert len(Match.start(make_rules("101", 6), bytes(32)).deal.hands) == 6
