"""A finished round as a document that anyone can check. docs/fairness.md has the format."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from bot.engine.cards import NAMES, Card
from bot.engine.hand import Box, Hand
from bot.engine.payout import settle_box, settle_hand
from bot.engine.record import Record, replay
from bot.engine.round import Felt
from bot.engine.rules import as_chips, changed_options
from bot.engine.shoe import commitment

PROOF_FORMAT = 1


def export(record: Record, number: int) -> dict[str, Any]:
    return {
        "format": PROOF_FORMAT,
        "shuffle": record.shuffle,
        "round": number,
        "commitment": commitment(record.seed),
        "seed": record.seed,
        "phrases": list(record.phrases),
        "rules": record.game,
        "options": changed_options(record.game, record.rules),
        "bets": list(record.bets),
        "moves": [{"box": move.box, "action": move.action.value} for move in record.moves],
        **outcome(replay(record).felt),
    }


def outcome(felt: Felt) -> dict[str, Any]:
    """The cards and the money of a finished round."""
    boxes = [
        {"insurance": as_chips(box.insurance), "hands": [_hand(felt, box, h) for h in box.hands]}
        for box in felt.boxes
    ]
    return {"dealer": _names(felt.dealer), "boxes": boxes, "net": nets(felt)}


def _hand(felt: Felt, box: Box, hand: Hand) -> dict[str, Any]:
    net = settle_hand(felt.rules, box, hand, felt.dealer).net
    return {"cards": _names(hand.cards), "stake": as_chips(hand.stake), "net": as_chips(net)}


def nets(felt: Felt) -> list[int | Decimal]:
    return [as_chips(settle_box(felt.rules, box, felt.dealer)) for box in felt.boxes]


def _names(cards: Sequence[Card]) -> list[str]:
    return [NAMES[card] for card in cards]
