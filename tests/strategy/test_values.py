import json
import math
import random
from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.cards import CARDS, card_worth
from bot.engine.hand import (
    DECLINE,
    DOUBLE,
    EVEN_MONEY,
    HIT,
    INSURE,
    SPLIT,
    STAND,
    SURRENDER,
    Action,
)
from bot.engine.payout import settle_box
from bot.engine.round import OVER, act, deal, lone_hand
from bot.engine.rules import GAMES, HouseRule, rules_for
from bot.engine.shoe import SeededShoe
from bot.strategy.chart import UP_CARDS, strategy_chart
from bot.strategy.edges import HOUSE_EDGE_PERCENT
from bot.strategy.values import action_values, best_action
from tests.support.program import DATA
from tests.support.strategies import any_rules

REFERENCE = [json.loads(line) for line in (DATA / "action_values.jsonl").read_text().splitlines()]


def position(rules, names, *actions):
    round_ = deal(rules, [1], [CARDS[name] for name in names.split()])
    for action in actions:
        round_ = act(round_, 0, action)
    return round_


def test_reference_values():
    for case in REFERENCE:
        felt = lone_hand(
            GAMES[case["rules"]], tuple(CARDS[c] for c in case["hand"]), CARDS[case["up"]]
        )
        values = action_values(felt, 0)
        assert set(values) == set(case["values"])
        for action, expected in case["values"].items():
            assert values[action] == pytest.approx(
                expected, abs=0.02 if action == SPLIT else 0.007
            ), case


@settings(max_examples=150)
@given(any_rules, st.integers(1, 5), st.integers())
def test_every_legal_action_of_any_hand_has_a_value(rules, boxes, seed):
    chance = random.Random(seed)
    round_ = deal(rules, [10] * boxes, SeededShoe(rules, str(seed)))
    while waiting := round_.felt.waiting():
        index = chance.choice(waiting)
        values = action_values(round_.felt, index)
        assert set(values) == set(round_.felt.legal(index))
        assert all(-8.5 <= value <= 20 for value in values.values())
        round_ = act(round_, index, SPLIT if SPLIT in values else chance.choice(list(values)))


@pytest.mark.parametrize(
    ("game", "names", "made", "action"),
    [
        ("spanish", "2S 7H 3D KC 4S", [DOUBLE], DOUBLE),
        ("classic", "5S KH 6D", [], DOUBLE),
        ("spanish", "7S 5H 7S 9C", [], HIT),
    ],
)
def test_a_value_is_what_the_engine_pays_on_average(game, names, made, action):
    rules = GAMES[game]
    chance = random.Random(1)
    trials = 3000
    start = position(rules, names, *made)
    unseen = list(rules.deck * rules.decks)
    for card in (*start.felt.dealer, *start.felt.boxes[0].hand.cards):
        unseen.remove(card)
    results = []
    for _ in range(trials):
        hole, *rest = chance.sample(unseen, 30)
        round_ = start._replace(hole=(hole,) * rules.hole_card, shoe=rest, drawn=0)
        round_ = act(round_, 0, action)
        while round_.felt.phase is not OVER:
            round_ = act(round_, 0, best_action(action_values(round_.felt, 0)))
        results.append(settle_box(rules, round_.felt.boxes[0], round_.felt.dealer) / 2)
    mean = sum(results) / trials
    error = math.sqrt(sum((result - mean) ** 2 for result in results)) / trials
    assert action_values(start.felt, 0)[action] == pytest.approx(mean, abs=3.5 * error)


def test_insurance_and_even_money():
    values = action_values(position(GAMES["vegas"], "AS AH KD 5C").felt, 0)
    tens = 95 / 309
    assert values == pytest.approx({DECLINE: 1.5 * (1 - tens), INSURE: 1, EVEN_MONEY: 1})
    values = action_values(position(GAMES["spanish"], "9S AH 8D 5C").felt, 0)
    assert values[INSURE] - values[DECLINE] == pytest.approx(96 / 381 - 0.5)


def test_values_after_a_double_are_in_opening_bets():
    felt = position(GAMES["spanish"], "2S 9H 3D KC 4S 3C", DOUBLE, DOUBLE).felt
    assert action_values(felt, 0)[SURRENDER] == -2


def player_edge(rules):
    """Off the top of the shoe, in percent, by valuing every deal."""
    counts = [0] + [4 * rules.decks] * 9 + [(16 if rules.tens else 12) * rules.decks]
    size = sum(counts)
    total = 0
    for (first, second), up in product(
        combinations_with_replacement(range(1, 11), 2), range(1, 11)
    ):
        ways = counts[first] * (counts[second] - (first == second)) * (1 + (first != second))
        ways *= counts[up] - (up == first) - (up == second)
        felt = lone_hand(rules, (card_worth(first, 0), card_worth(second, 1)), card_worth(up, 2))
        value = max(action_values(felt, 0).values())
        if rules.peeks and up in (1, 10):
            hole = 11 - up
            chance = (counts[hole] - (hole == first) - (hole == second)) / (size - 3)
            hand = felt.boxes[0].hand
            natural = (felt.dealer[0], card_worth(hole, 3))
            lost = settle_box(rules, felt.boxes[0], natural) / hand.stake
            value = chance * lost + (1 - chance) * value
        total += ways * value
    return 100 * total / (size * (size - 1) * (size - 2))


@pytest.mark.parametrize("game", GAMES)
def test_no_mix_of_house_rules_helps_the_player(game):
    usual = player_edge(GAMES[game])
    assert -usual == pytest.approx(float(HOUSE_EDGE_PERCENT[game]), abs=0.08)
    switches = [(HouseRule.DOUBLE_9_TO_11,), (HouseRule.NO_RESPLIT,), (HouseRule.NO_SURRENDER,)]
    # Each switch only takes a choice away, so one at a time is enough; the peek is a trade.
    mixes = [
        *switches,
        (HouseRule.HOLE_CARD,),
        (HouseRule.PEEK,),
        (HouseRule.PEEK, HouseRule.NO_SURRENDER),
    ]
    for rules in {rules_for(game, mix) for mix in mixes} - {GAMES[game]}:
        assert player_edge(rules) <= usual + 1e-9


def cell(chart, section, total, up):
    row = next(row for row in chart[section] if row.low <= total <= row.high)
    return row.cells[UP_CARDS.index(up)]


def test_the_vegas_chart_is_basic_strategy():
    letters = {HIT: "H", STAND: "S", DOUBLE: "D", SPLIT: "P", SURRENDER: "R"}
    chart = strategy_chart(GAMES["vegas"])
    expected = {
        ("hard", 9): "HDDDDHHHHH",
        ("hard", 11): "DDDDDDDDDH",
        ("hard", 12): "HHSSSHHHHH",
        ("hard", 15): "SSSSSHHHRH",
        ("hard", 16): "SSSSSHHRRR",
        ("soft", 13): "HHHDDHHHHH",
        ("soft", 18): "SDDDDSSHHH",
        ("pairs", 4): "HHHPPHHHHH",
        ("pairs", 9): "PPPPPSPPSS",
    }
    for (section, total), row in expected.items():
        assert "".join(letters[cell(chart, section, total, up).action] for up in UP_CARDS) == row
    assert cell(chart, "soft", 18, 4).else_stand


def test_the_spanish_chart_has_its_exceptions():
    chart = strategy_chart(GAMES["spanish-casino"])
    assert cell(chart, "hard", 14, 4) == (Action.STAND, False, 4, "any")
    assert cell(chart, "hard", 17, 9).hit_from == 6
    assert cell(chart, "pairs", 7, 7) == (SPLIT, False, None, "suited")
    assert cell(chart, "doubled-hard", 14, 10).action is SURRENDER
