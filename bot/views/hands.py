"""Cards, hands and results as lines of text."""

from collections.abc import Iterable
from functools import cache

from bot.engine.cards import RANKS, Card, count, is_natural
from bot.engine.hand import Box, Hand
from bot.engine.payout import EVEN, Outcome, settle_hand, settle_insurance
from bot.engine.round import OVER, Felt
from bot.engine.rules import Halves
from bot.views.catalog import Catalog

_SUITS = [suit + "\N{VARIATION SELECTOR-16}" for suit in "♠♥♦♣"]
_HIDDEN_CARD = "▪️"
_ACTIVE = "▸"


def rank_label(t: Catalog, rank: str) -> str:
    return rank if rank.isdigit() else t(f"rank-{rank}")


@cache
def _card_labels(t: Catalog) -> list[str]:
    return [rank_label(t, rank) + suit for rank in RANKS for suit in _SUITS]


def cards_text(t: Catalog, cards: Iterable[Card]) -> str:
    labels = _card_labels(t)
    return " ".join([labels[card] for card in cards])


def total_text(hand: Hand, *, in_play: bool) -> str:
    both = in_play and hand.soft and hand.total < 21
    return f"{hand.total - 10}/{hand.total}" if both else str(hand.total)


def hand_text(t: Catalog, hand: Hand, *, in_play: bool) -> str:
    return f"{cards_text(t, hand.cards)} — {total_text(hand, in_play=in_play)}"


def odds_text(odds: int) -> str:
    return f"{odds}:{EVEN}" if odds % EVEN else f"{odds // EVEN}:1"


def dealer_line(t: Catalog, felt: Felt) -> str:
    cards = cards_text(t, felt.dealer)
    if felt.phase is not OVER:
        cards += f" {_HIDDEN_CARD}" if felt.rules.hole_card else ""
    elif is_natural(felt.dealer):
        cards += f" — {t('dealer-blackjack')}"
    elif len(felt.dealer) > 1:
        total, _ = count(felt.dealer)
        cards += f" — {t('dealer-bust', total=total) if total > 21 else total}"
    return f"{t('dealer')} {cards}"


def live_hand(t: Catalog, box: Box, index: int, *, box_in_play: bool) -> str:
    hand = box.hands[index]
    text = hand_text(t, hand, in_play=index >= box.active)
    if hand.total > 21:
        text += f", {t('hand-bust')}"
    elif hand.surrendered:
        text += f", {t('hand-surrendered')}"
    elif hand.blackjack:
        text += f", {t('hand-blackjack')}"
    return f"{_ACTIVE} <b>{text}</b>" if box_in_play and index == box.active else text


def live_lines(t: Catalog, boxes: list[Box], active: Box | None) -> list[str]:
    """One player's hands while the round goes on."""
    lines = []
    for number, box in enumerate(boxes, start=1):
        lines += _box_heading(t, boxes, number)
        for index, hand in enumerate(box.hands):
            text = live_hand(t, box, index, box_in_play=box is active) + _stake(t, boxes, hand)
            lines.append(_branch(box, index) + text)
        if box.insurance:
            lines.append(t("insured", amount=t.amount(box.insurance)))
    return lines


def result_lines(t: Catalog, felt: Felt, boxes: list[Box]) -> list[str]:
    """One player's hands, each on a line with its reason and amount."""
    lines = []
    nets = []
    for number, box in enumerate(boxes, start=1):
        lines += _box_heading(t, boxes, number)
        for index, hand in enumerate(box.hands):
            outcome = settle_hand(felt.rules, box, hand, felt.dealer)
            cards = _branch(box, index) + hand_text(t, hand, in_play=False)
            lines.append(f"{cards} {_outcome_text(t, outcome)}")
            nets.append(outcome.net)
        if box.insurance:
            net = settle_insurance(felt.rules, box, felt.dealer)
            lines.append(insurance_result(t, net))
            nets.append(net)
    if len(nets) > 1:
        lines.append(t("round-total", net=t.net(sum(nets))))
    return lines


def insurance_result(t: Catalog, net: Halves) -> str:
    return t("insurance-won" if net > 0 else "insurance-lost", net=t.net(net))


def _box_heading(t: Catalog, boxes: list[Box], number: int) -> list[str]:
    return [t("box-heading", number=number)] if len(boxes) > 1 else []


def _branch(box: Box, index: int) -> str:
    """Ties a split box's hands together."""
    if len(box.hands) == 1:
        return ""
    if index == 0:
        return "┌ "
    return "└ " if index == len(box.hands) - 1 else "├ "


def _stake(t: Catalog, boxes: list[Box], hand: Hand) -> str:
    """Shown only where the player's line does not already give it."""
    obvious = len(boxes) == 1 and not hand.split and not hand.doubles
    return "" if obvious else f" · {t('hand-stake', amount=t.amount(hand.stake))}"


def _outcome_text(t: Catalog, outcome: Outcome) -> str:
    reason = t(f"reason-{outcome.reason}")
    net = t.net(outcome.net)
    if outcome.odds > EVEN:
        return t("outcome-prize", reason=reason, odds=odds_text(outcome.odds), net=net)
    if outcome.net == 0:
        return t("outcome-push", reason=reason, net=net)
    return t("outcome-win" if outcome.net > 0 else "outcome-loss", reason=reason, net=net)
