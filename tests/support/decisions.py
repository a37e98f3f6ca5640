"""Decisions as tables really pose them, from rounds that are played partly at random."""

from random import Random

from bot.engine.cards import CARDS
from bot.engine.round import OVER, act, deal
from bot.engine.rules import GAMES
from bot.engine.shoe import SeededShoe
from bot.strategy.situation import Situation
from bot.strategy.values import action_values, best_action


def situation(game, cards, up, **more):
    hand = tuple(CARDS[name] for name in cards.split())
    return Situation(GAMES[game], hand, CARDS[up], **more)


def random_decisions(rules, seed, boxes=1):
    """An endless run of felts, each with the box that is to move."""
    random = Random(seed)
    while True:
        round_ = deal(rules, [2] * boxes, SeededShoe(rules, random.randbytes(8).hex()))
        while round_.felt.phase is not OVER:
            felt = round_.felt
            box = felt.waiting()[0]
            yield felt, box
            if random.random() < 0.4:
                move = random.choice(felt.legal(box))
            else:
                move = best_action(action_values(felt, box))
            round_ = act(round_, box, move)
