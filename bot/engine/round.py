"""One round, from the deal to the dealer's last card. A move gives a refusal or the next round."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.engine.cards import ACE, POINTS, Card, count, is_natural
from bot.engine.hand import (
    DECLINE,
    DOUBLE,
    EVEN_MONEY,
    INSURANCE_ACTIONS,
    SPLIT,
    STAND,
    SURRENDER,
    Action,
    Box,
    Hand,
    is_frozen_ace,
    make_hand,
    playable,
    refuse_insurance,
    refuse_play,
)
from bot.engine.payout import wins_blackjack_tie
from bot.engine.refusal import Refusal
from bot.engine.rules import HALVES, Rules
from bot.engine.shoe import Shoe


class Phase(StrEnum):
    INSURANCE = "insurance"
    PLAY = "play"
    OVER = "over"


INSURANCE, PLAY, OVER = tuple(Phase)


class Felt(NamedTuple):
    """All that a player can see. Views and strategy get this, never the round."""

    rules: Rules
    phase: Phase
    dealer: tuple[Card, ...]
    boxes: tuple[Box, ...]

    def waiting(self) -> list[int]:
        """The boxes that have a decision to make."""
        return [index for index, box in enumerate(self.boxes) if _waits(self.phase, box)]

    def refuse(self, index: int, action: Action) -> Refusal | None:
        box = self.boxes[index]
        if not _waits(self.phase, box):
            return Refusal.NOTHING_TO_DECIDE
        check = refuse_play if self.phase is PLAY else refuse_insurance
        return check(self.rules, box, action)

    def legal(self, index: int) -> tuple[Action, ...]:
        box = self.boxes[index]
        if not _waits(self.phase, box):
            return ()
        if self.phase is PLAY:
            return playable(self.rules, box)
        return tuple([each for each in INSURANCE_ACTIONS if self.refuse(index, each) is None])


class Round(NamedTuple):
    felt: Felt
    hole: tuple[Card, ...]
    shoe: Shoe
    drawn: int


def lone_hand(rules: Rules, cards: tuple[Card, ...], up: Card, doubles: int = 0) -> Felt:
    """One unsplit hand on a one-chip bet, after any peek."""
    hand = make_hand(cards, HALVES << doubles, doubles=doubles)
    return Felt(rules, PLAY, (up,), (Box(HALVES, (hand,)),))


def deal(rules: Rules, bets: Sequence[int], shoe: Shoe) -> Round:
    """Start a round. Bets are whole chips, one for each box."""
    up = shoe[len(bets)]
    choice = None if POINTS[up] == ACE else DECLINE
    boxes: tuple[Box, ...] = ()
    for index, bet in enumerate(bets):
        hand = make_hand((shoe[index], shoe[len(bets) + 1 + index]), bet * HALVES)
        boxes += (Box(hand.stake, (hand,), 0, choice),)
    drawn = 2 * len(bets) + 1
    hole = (shoe[drawn],) if rules.hole_card else ()
    # Below a ten there is neither insurance nor a peek.
    phase = INSURANCE if POINTS[up] in (ACE, 10) else PLAY
    return _proceed(rules, phase, (up,), boxes, hole, shoe, drawn + len(hole))


def act(round_: Round, index: int, action: Action) -> Round | Refusal:
    felt, hole, shoe, drawn = round_
    refusal = felt.refuse(index, action)
    if refusal is not None:
        return refusal
    rules, phase, dealer, boxes = felt
    if phase is INSURANCE:
        box = boxes[index]._replace(insurance_choice=action)
    else:
        box, drawn = _play(boxes[index], action, shoe, drawn)
        box, drawn = _advance(rules, box, shoe, drawn)
    boxes = (*boxes[:index], box, *boxes[index + 1 :])
    return _proceed(rules, phase, dealer, boxes, hole, shoe, drawn)


def _waits(phase: Phase, box: Box) -> bool:
    if phase is PLAY:
        return box.active < len(box.hands) and box.hands[box.active].total < 21
    return phase is INSURANCE and box.insurance_choice is None


def _proceed(
    rules: Rules,
    phase: Phase,
    dealer: tuple[Card, ...],
    boxes: tuple[Box, ...],
    hole: tuple[Card, ...],
    shoe: Shoe,
    drawn: int,
) -> Round:
    """Run the round forward until somebody has a decision to make."""
    for box in boxes:
        if _waits(phase, box):
            return Round(Felt(rules, phase, dealer, boxes), hole, shoe, drawn)
    if phase is INSURANCE and not (rules.peeks and is_natural(dealer + hole)):
        return _proceed(rules, PLAY, dealer, boxes, hole, shoe, drawn)
    dealer, drawn = _dealer_plays(rules, dealer + hole, boxes, shoe, drawn)
    return Round(Felt(rules, OVER, dealer, boxes), (), shoe, drawn)


def _play(box: Box, action: Action, shoe: Shoe, drawn: int) -> tuple[Box, int]:
    bet, hands, active, choice = box
    if action is STAND:
        return Box(bet, hands, active + 1, choice), drawn
    hand = hands[active]
    if action is SURRENDER:
        box = _replace_active(box, hand._replace(surrendered=True))
        return box._replace(active=active + 1), drawn
    if action is SPLIT:
        halves = [make_hand((card,), bet, split=True) for card in hand.cards]
        return _replace_active(box, *halves), drawn
    cards = (*hand.cards, shoe[drawn])
    if action is DOUBLE:
        hand = make_hand(cards, hand.stake * 2, hand.doubles + 1, split=hand.split)
    else:
        hand = make_hand(cards, hand.stake, split=hand.split)
    return _replace_active(box, hand), drawn + 1


def _advance(rules: Rules, box: Box, shoe: Shoe, drawn: int) -> tuple[Box, int]:
    """Move on to the next hand that has a choice, giving split hands their second cards."""
    while box.active < len(box.hands):
        hand = box.hands[box.active]
        if len(hand.cards) == 1:
            hand = make_hand((*hand.cards, shoe[drawn]), hand.stake, split=True)
            box = _replace_active(box, hand)
            drawn += 1
        restricted = hand.doubles or (hand.split and is_frozen_ace(rules, hand))
        if hand.total < 21 and (not restricted or len(playable(rules, box)) > 1):
            break
        box = Box(box.bet, box.hands, box.active + 1, box.insurance_choice)
    return box, drawn


def _replace_active(box: Box, *new: Hand) -> Box:
    bet, hands, active, choice = box
    return Box(bet, hands[:active] + new + hands[active + 1 :], active, choice)


def _dealer_plays(
    rules: Rules, dealer: tuple[Card, ...], boxes: tuple[Box, ...], shoe: Shoe, drawn: int
) -> tuple[tuple[Card, ...], int]:
    if _needs_total(rules, boxes):
        total, soft = count(dealer)
        while total < 17 or (total == 17 and soft and rules.hit_soft_17):
            dealer += (shoe[drawn],)
            drawn += 1
            total, soft = count(dealer)
    elif len(dealer) == 1 and _needs_blackjack_check(rules, boxes, dealer[0]):
        dealer += (shoe[drawn],)
        drawn += 1
    return dealer, drawn


def _needs_total(rules: Rules, boxes: tuple[Box, ...]) -> bool:
    for box in boxes:
        for hand in box.hands:
            if hand.total < 21 and not hand.surrendered:
                return True
            if hand.total == 21 and not (rules.player_21_wins or hand.blackjack):
                return True
    return False


def _needs_blackjack_check(rules: Rules, boxes: tuple[Box, ...], up: Card) -> bool:
    if POINTS[up] not in (ACE, 10):
        return False
    return any(box.insurance for box in boxes) or any(
        hand.total == 21 and not (hand.blackjack and wins_blackjack_tie(rules, up))
        for box in boxes
        if box.insurance_choice is not EVEN_MONEY
        for hand in box.hands
    )
