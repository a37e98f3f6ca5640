import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.cards import CARDS, count
from bot.engine.hand import Action, price
from bot.engine.payout import settle_box
from bot.engine.refusal import Refusal
from bot.engine.round import OVER, Round, act, deal
from bot.engine.rules import GAMES, HALVES
from bot.engine.shoe import SeededShoe
from tests.support.strategies import any_rules


def cards(names):
    return [CARDS[name] for name in names.split()]


@pytest.mark.parametrize(
    ("hand", "expected"),
    [("AS AD 9C", (21, True)), ("AS AD AC 6H", (19, True)), ("AS 6D KC", (17, False))],
)
def test_totals(hand, expected):
    assert count(cards(hand)) == expected


def test_a_bust_loses_even_when_the_dealer_busts():
    round_ = deal(GAMES["classic"], [10, 10], cards("KS KH 6D 6C 5D QS KD 9H"))
    felt = act(act(round_, 0, Action.HIT), 1, Action.STAND).felt
    assert count(felt.dealer)[0] == 25
    assert [settle_box(felt.rules, box, felt.dealer) for box in felt.boxes] == [-20, 20]


@pytest.mark.parametrize(
    ("game", "shoe", "actions", "dealer_cards"),
    [
        ("classic", "KS 6H 6D QC", ["hit"], 1),
        ("classic", "AS 9H KD", [], 1),
        ("classic", "AS KH KD 2C", [], 2),
        ("classic", "KS AH 6D QC 2D", ["insure", "hit"], 2),
        ("spanish", "5S 2H 6D 2C KC", ["hit"], 2),
    ],
)
def test_the_dealer_draws_only_while_a_result_depends_on_it(game, shoe, actions, dealer_cards):
    round_ = deal(GAMES[game], [10], cards(shoe))
    for action in actions:
        round_ = act(round_, 0, Action(action))
    assert round_.felt.phase == OVER
    assert len(round_.felt.dealer) == dealer_cards


@settings(max_examples=500)
@given(
    any_rules, st.lists(st.integers(1, 999), min_size=1, max_size=5), st.integers(), st.booleans()
)
def test_any_play_ends_and_conserves_cards_and_chips(rules, bets, seed, full_of_pairs):
    chance = random.Random(seed)
    shoe = SeededShoe(rules, str(seed))
    if full_of_pairs:
        shoe = chance.choices(cards("AS AH 2D 2C 7S 7H 8D KC"), k=400)
    round_ = deal(rules, bets, shoe)
    paid = sum(bets) * HALVES
    for _ in range(400):
        felt = round_.felt
        if felt.phase is OVER:
            break
        assert len(felt.dealer) == 1
        for index in range(len(bets)):
            legal = felt.legal(index)
            assert len(legal) >= 2 if index in felt.waiting() else legal == ()
            for action in Action:
                assert isinstance(act(round_, index, action), Round if action in legal else Refusal)
        index = chance.choice(felt.waiting())
        action = chance.choice(felt.legal(index))
        paid += price(felt.boxes[index], action)
        round_ = act(round_, index, action)

    felt = round_.felt
    assert felt.phase is OVER
    assert sum(box.staked for box in felt.boxes) == paid
    on_table = [
        *felt.dealer,
        *(card for box in felt.boxes for hand in box.hands for card in hand.cards),
    ]
    assert sorted(on_table) == sorted(shoe[position] for position in range(round_.drawn))
    for box in felt.boxes:
        net = settle_box(rules, box, felt.dealer)
        assert isinstance(net, int)
        assert -box.staked <= net <= 50 * box.staked
        assert len(box.hands) <= rules.max_hands
        assert all(hand.doubles <= rules.max_doubles for hand in box.hands)
