"""Proofs from the engine, honest and forged, for the page to judge."""

import copy
import json
from typing import get_args

from bot import exact_json
from bot.engine.cards import ACE, NAMES, POINTS
from bot.engine.hand import Action
from bot.engine.proof import export, outcome
from bot.engine.record import Move, Record, replay
from bot.engine.round import act, deal
from bot.engine.rules import GAMES, HouseRule, Rules, changed_options, rules_for
from bot.engine.shoe import SeededShoe

PHRASES = ("удача", "42", " a  b ", "🍀?>~", '100% \\ "sure"', "e\u0301\u2028")
# Even play would seldom split twice, or leave a hand alive for long.
WEIGHTS = {Action.SPLIT: 12, Action.HIT: 2, Action.STAND: 2}
# Ways to start a round that chance alone seldom gives, by the points of a hand and the up card.
ACE_OPENINGS = (
    lambda hand, _: hand == [ACE, ACE],
    lambda hand, up: sorted(hand) == [ACE, 10] and up == ACE,
)
OPENINGS = (
    *ACE_OPENINGS,
    lambda *_: True,
    lambda hand, _: hand[0] == hand[1],
    lambda hand, up: sorted(hand) == [ACE, 10] and up == 10,
    lambda _, up: up == ACE,
)


def as_json(proof):
    return json.loads(exact_json.dumps(proof))


def stood_round(game, seed, phrases=(), bets=(10,), house_rules=()):
    record = Record(game, house_rules, seed, phrases, bets)
    while waiting := (felt := replay(record).felt).waiting():
        action = Action.STAND if Action.STAND in felt.legal(waiting[0]) else Action.DECLINE
        record = record.after(Move(waiting[0], action))
    return as_json(export(record, 42))


def house_rules(chance, game):
    return rules_for(game, tuple(rule for rule in HouseRule if chance.random() < 0.25))


def any_rules(chance, _game):
    """Also the options that no chat can set, but that `blackjack-bot verify` takes."""
    kinds = Rules.__annotations__
    return Rules(*(chance.choice(get_args(kind) or (True, False)) for kind in kinds.values()))


def lone_ace_round(chance):
    """One box and no hole card, so that details decide whether the dealer draws at all."""
    rules = any_rules(chance, None)._replace(hole_card=False)
    return random_round(chance, lambda *_: rules, ACE_OPENINGS, (1,))


def random_round(chance, choose_rules, openings=OPENINGS, box_counts=(1, 1, 1, 2, 3, 4, 5)):
    """A proof, and the legal actions of every box before each move and after the last."""
    game = chance.choice(list(GAMES))
    rules = choose_rules(chance, game)
    bets = [chance.randint(1, 5000) for _ in range(chance.choice(box_counts))]
    phrases = chance.sample(PHRASES, chance.randint(0, len(bets)))
    seed = _seed_that_opens(chance, chance.choice(openings), rules, phrases, len(bets))
    round_ = deal(rules, bets, SeededShoe(rules, seed, phrases))
    moves = []
    legal = []
    while True:
        legal.append([list(round_.felt.legal(box)) for box in range(len(bets))])
        if not round_.felt.waiting():
            break
        box = chance.choice(round_.felt.waiting())
        actions = legal[-1][box]
        (action,) = chance.choices(actions, [WEIGHTS.get(action, 1) for action in actions])
        moves.append({"box": box, "action": action.value})
        round_ = act(round_, box, action)
    played = {"options": changed_options(game, rules), "moves": moves, **outcome(round_.felt)}
    return stood_round(game, seed, tuple(phrases), tuple(bets)) | as_json(played), legal


def _seed_that_opens(chance, opening, rules, phrases, boxes):
    while True:
        seed = chance.randbytes(32).hex()
        shoe = SeededShoe(rules, seed, phrases)
        if opening([POINTS[shoe[0]], POINTS[shoe[boxes + 1]]], POINTS[shoe[boxes]]):
            return seed


def hands_of(proof):
    """The dealer's cards, then each hand's."""
    return [proof["dealer"], *(hand["cards"] for box in proof["boxes"] for hand in box["hands"])]


def _change_a_card(chance, proof):
    cards = chance.choice(hands_of(proof))
    cards[chance.randrange(len(cards))] = chance.choice(NAMES)


def _swap_cards_between_hands(chance, proof):
    one, other = chance.sample(hands_of(proof), 2)
    here = chance.randrange(len(one))
    there = chance.randrange(len(other))
    one[here], other[there] = other[there], one[here]


def _move_a_card_to_the_next_hand(chance, proof):
    hands = hands_of(proof)
    at = chance.randrange(len(hands) - 1)
    hands[at + 1].insert(0, hands[at].pop())


CARD_FORGERIES = (
    _change_a_card,
    _swap_cards_between_hands,
    _move_a_card_to_the_next_hand,
    lambda chance, proof: chance.choice(hands_of(proof)).pop(),
    lambda chance, proof: chance.choice(hands_of(proof)).append(chance.choice(NAMES)),
    lambda chance, proof: chance.choice(hands_of(proof)).reverse(),
    lambda chance, proof: chance.choice(proof["boxes"])["hands"].pop(),
    lambda chance, proof: chance.choice(proof["boxes"])["hands"].reverse(),
    lambda _, proof: proof["boxes"].pop(),
    lambda _, proof: proof["boxes"].append(proof["boxes"][0]),
    lambda _, proof: proof["boxes"].reverse(),
)


def with_forged_cards(chance, proof):
    forged = proof
    while hands_of(forged) == hands_of(proof):
        forged = copy.deepcopy(proof)
        chance.choice(CARD_FORGERIES)(chance, forged)
    return forged
