"""What the rules of thumb take into account, each with the weight that a fit starts from."""

from __future__ import annotations

from typing import Final

from players.computer.weights import Weights

# Each has three values: with a long stock, with a short one, and with none.
DURAK: Final[Weights] = {
    # Keeping a plain card: by its height from 0 to 1, by its square, as the top of its suit, as the rival's trump.
    "rank": [0.41, 0.29, -0.03],
    "high_rank": [0.14, 0.42, 0.35],
    "top": [0.0, 0.0, 0.0],
    "rival_trump": [0.0, 0.0, 0.0],
    # Keeping a trump: as such, by its height, as the top one, by the stock's length, and by the number held.
    "trump": [1.26, 0.17, 0.2],
    "trump_rank": [1.07, 0.3, 0.62],
    "trump_top": [0.0, 0.0, 0.0],
    "trump_per_stock": [0.14, 3.49, 0.0],
    "trump_plenty": [0.0, 0.0, 0.0],
    # Leading: cards of the rank to follow, or none, and the length of the suit.
    "lead_mates": [0.47, 0.08, 0.51],
    "lead_mates_unbeatable": [0.0, 0.0, 0.0],
    "lead_trump_mate": [0.0, 0.0, 0.0],
    "lead_single": [0.0, 0.0, 0.0],
    "lead_suit": [0.14, 0.12, 0.49],
    # A lead that may be taken: as such, with few ranks left, by its worth, and if it would be hard to beat in turn.
    "lead_unbeatable": [0.44, -0.5, 0.17],
    "lead_closing": [0.38, -0.41, 2.54],
    "lead_gift": [0.0, 0.0, 0.0],
    "lead_returns": [0.0, 0.0, 0.0],
    # A lead that costs a trump, whose cover lets more in, and whose rank the defender holds, with no transfer and with.
    "lead_draws_trump": [0.94, 0.56, 0.19],
    "lead_follow_up": [0.38, 0.23, 0.18],
    "lead_shared": [-0.12, -0.12, -0.12],
    "lead_transfer": [-0.55, -0.2, -0.26],
    # Throwing in, against passing. A surplus is the cards above six; `early` is before any defence.
    "throw": [0.61, 1.16, 0.84],
    "throw_keep": [0.81, 1.57, 0.24],
    "throw_trump": [0.0, 0.0, 0.0],
    "throw_surplus": [0.09, -0.41, 0.0],
    "throw_their_surplus": [0.01, 0.55, 0.17],
    "throw_few": [0.0, 0.0, 0.0],
    "throw_mates": [0.24, -0.06, -0.52],
    "throw_single": [0.0, 0.0, 0.0],
    "throw_last": [0.01, -0.17, 0.56],
    "throw_early": [-0.93, -0.5, 0.23],
    # A card that may end in a take: as such, by the number of attack cards, and by the table's worth.
    "throw_unbeatable": [-0.14, -0.34, -0.21],
    "throw_stake": [-0.12, 0.15, 0.25],
    "throw_gift": [0.0, 0.0, 0.0],
    "throw_draws_trump": [0.33, 0.35, 0.4],
    "throw_follow_up": [0.0, 0.0, 0.0],
    # Adding to a table that is being taken, against passing.
    "pile": [0.56, 0.46, 0.47],
    "pile_keep": [1.09, 1.11, 1.11],
    "pile_trump": [0.0, 0.0, 0.0],
    "pile_surplus": [-1.0, -0.47, -0.04],
    "pile_their_surplus": [0.47, 0.31, 0.32],
    "pile_mates": [0.43, 0.01, 0.04],
    "pile_single": [0.0, 0.0, 0.0],
    "pile_returns": [0.0, 0.0, 0.0],
    # Beating: from a long suit or with its last card, and out of a pair or not.
    "beat_suit": [0.1, 0.7, -0.01],
    "beat_void": [0.0, 0.0, 0.0],
    "beat_mates": [0.12, 0.25, 0.33],
    "beat_single": [0.0, 0.0, 0.0],
    # Beating with a rank that lets more in, which they may hold, which could not be beaten; and with a card left over.
    "beat_new_rank": [-0.09, -0.07, -0.04],
    "beat_risk": [0.95, 0.79, 1.17],
    "beat_trap": [0.45, 0.79, 1.11],
    "beat_hopeless": [0.88, 1.1, 1.22],
    # Taking: the cards gained, their worth, the ranks new to the hand, and the cards still to come.
    "take": [-1.1, -0.88, -1.21],
    "take_card": [-0.52, -0.35, -0.33],
    "take_keep": [1.14, 0.59, 0.38],
    "take_ranks": [0.0, 0.0, 0.0],
    "take_unbeaten": [0.11, -0.4, -0.26],
    "take_more": [-0.01, 0.14, 0.06],
    "take_doomed": [-0.31, 0.1, 0.0],
    # When to take: by the two hands' sizes and trumps, the stock's length, and after bouts without progress.
    "take_surplus": [0.81, -0.14, -0.78],
    "take_few": [0.0, 0.0, 0.0],
    "take_pressed": [-1.16, -1.25, -0.74],
    "take_trumps": [0.0, 0.0, 0.0],
    "take_their_trumps": [0.0, 0.0, 0.0],
    "take_stock": [0.0, 0.0, 0.0],
    "take_stalled": [0.0, 0.0, 0.0],
    # Transferring, and the chance that it comes back.
    "transfer": [0.04, -0.68, -0.89],
    "show": [-0.34, -0.82, -1.53],
    "transfer_back": [0.14, 0.33, 0.07],
}

# Each has two values: between two seats, where a skip gives another turn, and among more.
CZECH: Final[Weights] = {
    # Shedding ten points. Danger is 1 over the number of cards that the next seat holds.
    "points": [0.28, 0.32],
    "points_in_danger": [0.5, 0.45],
    # Giving up a card that would cost 20 points to go out on.
    "finish": [1.14, 0.19],
    "finish_soon": [0.47, 0.28],
    # Giving up a wild card.
    "wild": [-1.36, -1.14],
    "wild_in_danger": [-0.32, -0.43],
    "wild_before_last": [-0.6, 0.22],
    # Each card left in hand of the suit that will be due, of the rank, and of that suit with a skip; each suit left.
    "suit": [0.28, 0.33],
    "rank": [-0.39, 0.04],
    "suit_effects": [-0.14, -0.13],
    "suits_left": [0.0, 0.0],
    # Playing a card that must be covered: with a plain card at hand, only a wild one, or none.
    "covered": [0.62, 0.9],
    "wild_cover": [-0.08, -0.09],
    "uncovered": [-0.98, -0.48],
    # Each card that the next seat must draw, and its lost turn.
    "penalty": [-0.2, 0.0],
    "penalty_in_danger": [0.4, 0.39],
    "skip_and_follow": [0.62, 0.11],
    "skip": [-0.68, -0.44],
    "skip_in_danger": [-0.23, 0.24],
    # The share of the unseen cards with which the next seat could answer.
    "answers": [-0.67, -0.59],
    "answers_in_danger": [-0.68, -0.34],
    # Drawing rather than playing a wild card: with another to spare, and for each 20 points off for going out on it.
    "draw": [0.4, 0.4],
    "draw_in_danger": [-2.0, -2.0],
    "draw_spare": [-1.0, -1.0],
    "draw_finish": [0.2, 0.2],
}

# Each has two values: between the last two seats, and among more.
OFFSHOOT: Final[Weights] = {
    # Keeping a card: a plain one by its height, a trump as such and by its height, and one that the rival cannot top.
    "rank": [1.0, 1.0],
    "trump": [1.0, 1.0],
    "trump_rank": [1.0, 1.0],
    "top": [0.0, 0.0],
    # Laying a card from a long suit, and in Round with others of its rank.
    "suit": [0.0, 0.0],
    "mates": [0.3, 0.3],
    # A card that the rival cannot beat: as such, by its worth, by the pile's size, and if it could not be topped later.
    "stuck": [0.5, 0.5],
    "stuck_keep": [0.0, 0.0],
    "stuck_pile": [0.0, 0.0],
    "returns": [0.0, 0.0],
    # A card that the rival can beat: the worth of the cheapest cover, and whether that can be topped in turn.
    "cover": [0.3, 0.3],
    "cover_answered": [0.0, 0.0],
    # The share of all that which counts for a defender's card.
    "beat_pressure": [0.0, 0.0],
    # Taking: each card gained, its worth, and a short hand on either side.
    "take": [-1.5, -1.5],
    "take_card": [-0.3, -0.3],
    "take_keep": [0.3, 0.3],
    "take_pressed": [0.0, 0.0],
    "take_few": [0.0, 0.0],
    # Ending an attack: by the cards laid, and against a short hand.
    "rest": [-0.7, -0.7],
    "rest_card": [0.0, 0.0],
    "rest_pressed": [0.0, 0.0],
    # Capturing a card in Round, for each of its rank in hand.
    "capture_mates": [0.0, 0.0],
}

COUNTED: Final = {
    *("lead_suit", "lead_closing", "throw_stake", "beat_suit", "take_card", "take_keep", "take_more", "take_ranks"),
    *("suit", "suits_left", "penalty"),
}
"""These multiply a number of cards rather than a share, so a small change of weight is a large change of play."""
