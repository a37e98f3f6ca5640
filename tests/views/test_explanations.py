"""Every decision has an explanation that is true, names the best move and fits a phone."""

from itertools import islice
from random import Random

import pytest

from bot.engine.hand import Action
from bot.engine.rules import GAMES, HouseRule, rules_for
from bot.engine.table.double_tap import Spot
from bot.strategy.explanation import Reason, explain
from bot.strategy.review import TOLERANCE
from bot.strategy.situation import from_code, situation_at
from bot.strategy.values import action_values
from bot.views.catalog import LANGUAGES, catalog
from bot.views.coach.explanations import explanation_text, hint_text, reason_text, why_button_for
from bot.views.coach.wording import matchup
from bot.views.markup import length
from bot.views.parsing.button_data import owned, placed
from bot.views.screen import Screen, height
from tests.support.decisions import random_decisions, situation
from tests.support.texts import says, text

# Of the reasons that set the best move's chance against the rival's, these quote losses.
LOSSES = {
    Reason.STAND_SOFT,
    Reason.HIT_DEALER_STRONG,
    Reason.HIT_DEALER_HOLDS,
    Reason.SPLIT_LOSES_LESS,
    Reason.NO_SPLIT_GOOD_HAND,
}


def decisions(game, random):
    for seed in range(8):
        house_rules = tuple(rule for rule in HouseRule if seed and random.random() < 0.3)
        rules = rules_for(game, house_rules)
        yield from islice(random_decisions(rules, seed, boxes=1 + seed % 5), 40)


@pytest.mark.parametrize("game", GAMES)
def test_any_decision_is_explained_within_the_limits(game):
    random = Random(1)
    for felt, box in decisions(game, random):
        t = catalog(random.choice(["ru", random.choice(LANGUAGES)]))
        values = action_values(felt, box)
        made = random.choice([None, *values])
        posed = from_code(situation_at(felt, box).code)
        explanation = explain(posed, made)
        assert values[explanation.best] >= max(values.values()) - TOLERANCE

        shown = explanation_text(t, explanation, made)
        assert t(f"action-{explanation.best}") in shown.splitlines()[0]
        assert "%" in shown
        assert height(Screen(shown)) <= 6, shown
        hint = hint_text(t, felt, box, felt.legal(box))
        assert "%" in hint
        assert length(hint) <= 200
        data = why_button_for(t, situation_at(felt, box), made).data
        assert len(placed(owned(data, 2**52 - 1), Spot(1, 1, 2))) <= 64

        if "ours" in explanation.chances:
            gain = explanation.chances["ours"] - explanation.chances["theirs"]
            assert gain < 0 if explanation.reason in LOSSES else gain > 0, shown


@pytest.mark.parametrize(
    ("posed", "made", "reason"),
    [
        (situation("classic", "KS 3H", "5D"), None, Reason.STAND_DEALER_BUSTS),
        (situation("classic", "KS QH", "9D"), None, Reason.STAND_MADE_HAND),
        (situation("classic", "KS QH", "6D"), Action.SPLIT, Reason.NO_SPLIT_GOOD_HAND),
        # Under a peek, 11 is doubled against a ten and 13 is played against an ace.
        (situation("classic", "6S 5H", "KD"), Action.DOUBLE, Reason.NO_RAISE_BLACKJACK),
        (situation("classic", "KS 3H", "AD"), Action.HIT, Reason.SURRENDER_EARLY),
        (situation("classic", "KS 6H", "9D"), Action.HIT, Reason.SURRENDER),
        (situation("vegas", "AS KH", "AD", insurance=True), None, Reason.INSURANCE),
        (situation("spanish", "AS KH", "AD", insurance=True), Action.EVEN_MONEY, Reason.EVEN_MONEY),
        (situation("spanish", "KS 3H", "4D"), Action.STAND, Reason.HIT_DEALER_HOLDS),
        (situation("spanish", "2S 3H 4D 5C", "4D"), Action.STAND, Reason.BONUS),
        (situation("spanish", "7S 7S", "7S"), Action.SPLIT, Reason.JACKPOT),
        (situation("spanish", "6S 4H", "KD"), Action.DOUBLE, Reason.NO_DOUBLE_WEAK_CARD),
        (situation("spanish", "4S 3H", "6D"), None, Reason.DOUBLE_AGAIN_LATER),
        (situation("spanish", "6S 4H 2D", "7D", doubles=1), None, Reason.DOUBLE_TO_DRAW),
        (situation("spanish", "6S 4H 5D", "KD", doubles=1), None, Reason.SURRENDER_DOUBLED),
    ],
)
def test_the_reason_is_the_one_that_decides(posed, made, reason):
    assert explain(posed, made).reason is reason


@pytest.mark.parametrize(
    ("cards", "up", "made", "remark"),
    [
        ("KS 3H", "5D", Action.HIT, "why-blunder"),
        ("KS 2H", "2D", Action.STAND, "why-slip"),
        ("AS 2H", "4D", Action.DOUBLE, "why-slip"),
        ("9S 3H", "4D", Action.HIT, "why-close-slip"),
        ("KS 2H", "4D", Action.HIT, "why-just-as-good"),
        ("9S 3H", "4D", None, "why-close"),
    ],
)
def test_a_close_call_a_slip_and_a_blunder_are_told_apart(cards, up, made, remark):
    explanation = explain(situation("classic", cards, up), made)
    assert says(explanation_text(catalog("ru"), explanation, made), remark)


def test_the_number_of_cards_is_named_only_where_it_changes_the_move():
    t = catalog("ru")
    assert says(matchup(t, situation("classic", "4S 5H 7D", "KD")), "hand-name-long", cards=3)
    assert not says(matchup(t, situation("classic", "4S 5H 7D", "6D")), "hand-name-long", cards=3)


def test_the_numbers_are_the_shoes_own():
    explanation = explain(situation("classic", "KS 3H", "5D"), None)
    up = text("up-with-points", points=5)
    expected = text("why-stand-dealer-busts", up=up, dealer="42%", bust="39%")
    assert reason_text(catalog("ru"), explanation) == expected


@pytest.mark.parametrize("code", ["", "000100", "900100abc", "000100ab", "000101efg", "000100WWWW"])
def test_a_code_that_no_table_poses_is_refused(code):
    assert from_code(code) is None
