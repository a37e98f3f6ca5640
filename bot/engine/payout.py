"""What a finished hand wins or loses, and why."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine.cards import ACE, POINTS, SPADES, Card, count, is_natural, suit_of
from bot.engine.hand import EVEN_MONEY, Box, Hand
from bot.engine.rules import Halves, Rules


class Reason(StrEnum):
    EVEN_MONEY = "even-money"
    SURRENDER = "surrender"
    BUST = "bust"
    BOTH_BLACKJACK_LOSS = "both-blackjack-loss"
    BOTH_BLACKJACK_PUSH = "both-blackjack-push"
    BLACKJACK = "blackjack"
    DEALER_BLACKJACK = "dealer-blackjack"
    TWENTY_ONE = "twenty-one"
    DEALER_BUST = "dealer-bust"
    HIGHER = "higher"
    PUSH = "push"
    LOWER = "lower"
    FIVE_CARDS = "five-cards"
    SIX_CARDS = "six-cards"
    SEVEN_CARDS = "seven-cards"
    MIXED_678 = "mixed-678"
    SUITED_678 = "suited-678"
    SPADES_678 = "spades-678"
    MIXED_777 = "mixed-777"
    SUITED_777 = "suited-777"
    SPADES_777 = "spades-777"
    SUPER_777 = "super-777"


# Odds are in halves of the stake: 2 is 1:1 and 3 is 3:2.
EVEN = 2
BLACKJACK_ODDS = 3


class BonusTable(NamedTuple):
    odds: dict[Reason, int]
    after_double: bool = False
    super_after_split: bool = False
    super_needs_dealers_suit: bool = False


_COMMON_BONUSES = {
    Reason.FIVE_CARDS: 3,
    Reason.SIX_CARDS: 4,
    Reason.SEVEN_CARDS: 3,
    Reason.MIXED_678: 3,
    Reason.MIXED_777: 3,
    Reason.SUITED_678: 4,
    Reason.SUITED_777: 4,
    Reason.SUPER_777: 100,
}
BONUS_TABLES = {
    "none": BonusTable({}),
    "spanish": BonusTable(
        _COMMON_BONUSES, after_double=True, super_after_split=True, super_needs_dealers_suit=True
    ),
    "casino": BonusTable(
        _COMMON_BONUSES | {Reason.SEVEN_CARDS: 6, Reason.SPADES_678: 6, Reason.SPADES_777: 6}
    ),
}
_LONG_HANDS = {5: Reason.FIVE_CARDS, 6: Reason.SIX_CARDS, 7: Reason.SEVEN_CARDS}
_TRIPLES = {
    (6, 7, 8): (Reason.MIXED_678, Reason.SUITED_678, Reason.SPADES_678),
    (7, 7, 7): (Reason.MIXED_777, Reason.SUITED_777, Reason.SPADES_777),
}
BONUS_REASONS = frozenset(BONUS_TABLES["casino"].odds)


class Outcome(NamedTuple):
    reason: Reason
    odds: int
    net: Halves


def settle_hand(rules: Rules, box: Box, hand: Hand, dealer: tuple[Card, ...]) -> Outcome:
    reason, odds = _judge(rules, box, hand, dealer)
    return Outcome(reason, odds, hand.stake * odds // EVEN)


def settle_insurance(rules: Rules, box: Box, dealer: tuple[Card, ...]) -> Halves:
    stake = box.insurance
    return stake * rules.insurance_pays if stake and is_natural(dealer) else -stake


def settle_box(rules: Rules, box: Box, dealer: tuple[Card, ...]) -> Halves:
    net = settle_insurance(rules, box, dealer)
    for hand in box.hands:
        net += settle_hand(rules, box, hand, dealer).net
    return net


def wins_blackjack_tie(rules: Rules, up: Card) -> bool:
    tie = rules.blackjack_tie
    return tie == "player" or (tie == "player_unless_ace" and POINTS[up] != ACE)


def blackjack_tie(rules: Rules, up: Card) -> tuple[Reason, int]:
    if wins_blackjack_tie(rules, up):
        return Reason.BLACKJACK, BLACKJACK_ODDS
    if rules.blackjack_tie == "dealer":
        return Reason.BOTH_BLACKJACK_LOSS, -EVEN
    return Reason.BOTH_BLACKJACK_PUSH, 0


def long_hand_bonus(rules: Rules, size: int, *, doubled: bool) -> tuple[Reason, int] | None:
    """The bonus that a 21 earns by its number of cards alone."""
    table = BONUS_TABLES[rules.bonuses]
    if size < 5 or not table.odds or (doubled and not table.after_double):
        return None
    reason = _LONG_HANDS[min(size, 7)]
    return reason, table.odds[reason]


def bonus(rules: Rules, hand: Hand, up: Card) -> tuple[Reason, int] | None:
    """The highest bonus that fits a winning 21."""
    if len(hand.cards) != 3:
        return long_hand_bonus(rules, len(hand.cards), doubled=hand.doubles > 0)
    table = BONUS_TABLES[rules.bonuses]
    low, middle, high = sorted(POINTS[card] for card in hand.cards)
    triple = _TRIPLES.get((low, middle, high))
    if triple is None or not table.odds or (hand.doubles and not table.after_double):
        return None
    mixed, suited, spades = triple
    suit = suit_of(hand.cards[0])
    if any(suit_of(card) != suit for card in hand.cards):
        reason = mixed
    elif (
        low == POINTS[up] == 7
        and (table.super_after_split or not hand.split)
        and (suit == suit_of(up) or not table.super_needs_dealers_suit)
    ):
        reason = Reason.SUPER_777
    else:
        reason = spades if suit == SPADES and spades in table.odds else suited
    return reason, table.odds[reason]


def _judge(rules: Rules, box: Box, hand: Hand, dealer: tuple[Card, ...]) -> tuple[Reason, int]:
    if box.insurance_choice is EVEN_MONEY:
        return Reason.EVEN_MONEY, EVEN
    if hand.surrendered:
        return Reason.SURRENDER, -EVEN // 2
    if hand.total > 21:
        return Reason.BUST, -EVEN
    dealer_total, _ = count(dealer)
    if dealer_total == 21 and len(dealer) == 2:
        lost = (Reason.DEALER_BLACKJACK, -EVEN)
        return blackjack_tie(rules, dealer[0]) if hand.blackjack else lost
    if hand.blackjack:
        return Reason.BLACKJACK, BLACKJACK_ODDS
    if hand.total == 21 and rules.player_21_wins:
        win = Reason.TWENTY_ONE
    elif dealer_total > 21:
        win = Reason.DEALER_BUST
    elif dealer_total < hand.total:
        win = Reason.HIGHER
    else:
        return (Reason.PUSH, 0) if dealer_total == hand.total else (Reason.LOWER, -EVEN)
    return (hand.total == 21 and bonus(rules, hand, dealer[0])) or (win, EVEN)
