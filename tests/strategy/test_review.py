"""The review's cache changes no verdict."""

import random

import pytest

from bot.engine.record import Move, Record, replay
from bot.engine.round import OVER
from bot.engine.rules import GAMES, HouseRule
from bot.strategy.review import review, shortfall
from bot.strategy.values import action_values, best_action


@pytest.mark.parametrize("game", GAMES)
def test_verdicts_are_exactly_those_of_the_action_values(game):
    chance = random.Random(game)
    for number in range(400):
        house_rules = chance.choice([(), (), (chance.choice(list(HouseRule)),)])
        record = Record(game, house_rules, str(number), (), (10,) * chance.choice((1, 1, 1, 2)))
        while (felt := replay(record).felt).phase is not OVER:
            box = felt.waiting()[0]
            record = record.after(Move(box, chance.choice(felt.legal(box))))
        for verdict in review(record, range(2)):
            values = action_values(verdict.felt, verdict.move.box)
            loss = shortfall(values, verdict.move.action)
            assert verdict.cost_in_bets == loss
            assert verdict.better == (best_action(values) if loss else None)
