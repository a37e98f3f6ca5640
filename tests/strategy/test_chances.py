"""The chances that explanations quote, against rounds that the real engine plays out."""

from collections import Counter
from random import Random

import pytest

from bot.engine.cards import count, is_natural
from bot.engine.hand import DECLINE, Action
from bot.engine.payout import BONUS_REASONS, settle_hand
from bot.engine.round import INSURANCE, OVER, act, deal
from bot.strategy.chances import Forecast
from bot.strategy.simulation import _choose
from bot.strategy.values import Outlook
from tests.support.decisions import situation

ROUNDS = 4000


def play_out(start, move):
    """Each finished round's felt. The dealer has no blackjack where a peek would have shown it."""
    rules = start.rules
    rest = list(rules.deck * rules.decks)
    for card in (*start.cards, start.up):
        rest.remove(card)
    random = Random(1)
    first, second, *drawn = start.cards
    played = 0
    while played < ROUNDS:
        shoe = random.sample(rest, 30)
        hole = [shoe.pop()] if rules.hole_card else []
        if rules.peeks and is_natural((start.up, *hole)):
            continue
        round_ = deal(rules, [2], [first, start.up, second, *hole, *drawn, *shoe])
        if round_.felt.phase is INSURANCE:
            round_ = act(round_, 0, DECLINE)
        for _ in drawn:
            round_ = act(round_, 0, Action.DOUBLE if start.doubles else Action.HIT)
        round_ = act(round_, 0, move)
        while round_.felt.phase is not OVER:
            round_ = act(round_, 0, _choose(round_.felt))
        played += 1
        yield round_.felt


def near(chance):
    """Within three and a half standard errors."""
    return pytest.approx(chance, abs=3.5 * (chance * (1 - chance) / ROUNDS) ** 0.5)


@pytest.mark.parametrize(
    ("start", "move"),
    [
        (situation("classic", "KS 3H", "5D"), Action.STAND),
        (situation("classic", "KS 5H", "AD"), Action.HIT),
        (situation("classic", "8S 8H", "7D"), Action.SPLIT),
        (situation("vegas", "6S 5H", "KD"), Action.DOUBLE),
        (situation("spanish", "6S 5H", "9D"), Action.DOUBLE),
        (situation("spanish", "6S 4H 2D", "7D", doubles=1), Action.DOUBLE),
        (situation("spanish", "2S 3H 4D 4C", "4D"), Action.HIT),
        (situation("spanish-casino", "6S 7H", "5D"), Action.HIT),
    ],
)
def test_the_engine_ends_a_hand_as_often_as_is_forecast(start, move):
    forecast = Forecast(Outlook(start.felt))
    hand = start.felt.boxes[0].hand
    seen = Counter()
    for felt in play_out(start, move):
        (box,) = felt.boxes
        # A split's chances are those of one new hand, and the last is never split again.
        last = box.hands[-1]
        outcome = settle_hand(felt.rules, box, last, felt.dealer)
        seen["win"] += outcome.net > 0
        seen["push"] += outcome.net == 0
        seen["lose"] += outcome.net < 0
        seen["bonus"] += outcome.reason in BONUS_REASONS
        seen["dealer busts"] += count(felt.dealer)[0] > 21
        seen["next card busts"] += count(last.cards[: len(hand.cards) + 1])[0] > 21
    for name, chance in forecast.of(move, hand)._asdict().items():
        assert seen[name] / ROUNDS == near(chance), name
    if move is Action.STAND:
        assert seen["dealer busts"] / ROUNDS == near(forecast.dealer_busts)
    elif move is not Action.SPLIT:
        assert seen["next card busts"] / ROUNDS == near(forecast.next_card_busts(hand))
