"""Hands, boxes, and the one legality check behind both "can" and "do"."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine.cards import ACE, POINTS, Card, count
from bot.engine.refusal import Refusal
from bot.engine.rules import Halves, Rules


class Action(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    EVEN_MONEY = "even_money"


# Reaching a member through its class is slow enough to show in the simulation's speed.
ACTIONS = tuple(Action)
HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE, EVEN_MONEY = ACTIONS

PLAY_ACTIONS = (HIT, STAND, DOUBLE, SPLIT, SURRENDER)
INSURANCE_ACTIONS = (INSURE, DECLINE, EVEN_MONEY)
DRAWING_ACTIONS = (HIT, DOUBLE, SPLIT)


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    total: int
    soft: bool
    stake: Halves
    split: bool
    doubles: int
    surrendered: bool = False

    @property
    def blackjack(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.split


def make_hand(
    cards: tuple[Card, ...], stake: Halves, doubles: int = 0, *, split: bool = False
) -> Hand:
    total, soft = count(cards)
    return Hand(cards, total, soft, stake, split, doubles)


class Box(NamedTuple):
    bet: Halves
    hands: tuple[Hand, ...]
    # The index of the hand in play; it moves past a hand that is played out.
    active: int = 0
    insurance_choice: Action | None = None

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def insurance(self) -> Halves:
        return self.bet // 2 if self.insurance_choice is INSURE else 0

    @property
    def staked(self) -> Halves:
        return self.insurance + sum(hand.stake for hand in self.hands)


def is_frozen_ace(rules: Rules, hand: Hand) -> bool:
    """A split ace that gets one card and no more."""
    return hand.split and rules.split_aces != "free" and POINTS[hand.cards[0]] == ACE


def refuse_play(rules: Rules, box: Box, action: Action) -> Refusal | None:
    """Why the box's active hand may not take this action, funds aside."""
    if action is STAND:
        return None
    hand = box.hand
    may_resplit = action is SPLIT and rules.split_aces == "resplit"
    if is_frozen_ace(rules, hand) and not may_resplit:
        return Refusal.SPLIT_ACES
    if action is HIT:
        return Refusal.HIT_AFTER_DOUBLE if hand.doubles else None
    if action is DOUBLE:
        return _refuse_double(rules, hand)
    if action is SPLIT:
        if len(hand.cards) != 2 or POINTS[hand.cards[0]] != POINTS[hand.cards[1]]:
            return Refusal.NOT_A_PAIR
        return Refusal.NO_MORE_HANDS if len(box.hands) >= rules.max_hands else None
    if action is SURRENDER:
        return None if _may_surrender(rules, hand) else Refusal.NO_SURRENDER
    return Refusal.WRONG_PHASE


def refuse_insurance(rules: Rules, box: Box, action: Action) -> Refusal | None:
    if action not in INSURANCE_ACTIONS:
        return Refusal.WRONG_PHASE
    if action is EVEN_MONEY and not (rules.even_money and box.hands[0].blackjack):
        return Refusal.NO_EVEN_MONEY
    return None


def playable(rules: Rules, box: Box) -> tuple[Action, ...]:
    return tuple([action for action in PLAY_ACTIONS if refuse_play(rules, box, action) is None])


def price(box: Box, action: Action) -> Halves:
    """What the player must add to take this action."""
    if action is DOUBLE:
        return box.hand.stake
    if action is SPLIT:
        return box.bet
    return box.bet // 2 if action is INSURE else 0


def _refuse_double(rules: Rules, hand: Hand) -> Refusal | None:
    if hand.doubles:
        return Refusal.NO_MORE_DOUBLES if hand.doubles >= rules.max_doubles else None
    if rules.double_on != "any_cards" and len(hand.cards) != 2:
        return Refusal.DOUBLE_NEEDS_TWO_CARDS
    if rules.double_on == "9_to_11" and not 9 <= hand.total <= 11:
        return Refusal.DOUBLE_NEEDS_9_TO_11
    return None


def _may_surrender(rules: Rules, hand: Hand) -> bool:
    if hand.doubles:
        return rules.surrender_after_double
    return len(hand.cards) == 2 and (rules.surrender_after_split if hand.split else rules.surrender)
