"""The house edge under best play, for one box. docs/strategy.md checks these by simulation."""

from decimal import Decimal

from bot.engine.rules import Game

HOUSE_EDGE_PERCENT: dict[Game, Decimal] = {
    "classic": Decimal("0.026"),
    "spanish": Decimal("0.746"),
    "vegas": Decimal("0.330"),
    "spanish-casino": Decimal("0.792"),
}
