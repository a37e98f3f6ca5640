import pytest

from bot.engine import record
from bot.engine.cards import CARDS
from bot.engine.shoe import SeededShoe


@pytest.fixture(autouse=True)
def seeds_name_their_cards(monkeypatch):
    """A table whose seed is "KS 9H QD" deals those cards, and then tens."""

    def shoe(rules, seed, phrases):
        if " " not in seed:
            return SeededShoe(rules, seed, phrases)
        return [CARDS[name] for name in seed.split()] + [CARDS["KC"]] * 30

    monkeypatch.setattr(record, "SeededShoe", shoe)
