"""What a shared table has played since it opened. It is shown when play stops.

These tuples are stored by position, so their new fields go last.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bot.engine.cards import Card, count
from bot.engine.payout import settle_hand
from bot.engine.round import Felt
from bot.engine.rules import Halves


class Tally(NamedTuple):
    player: int
    net: Halves
    decisions: int
    correct: int


class BestHand(NamedTuple):
    """The one that won most."""

    net: Halves
    player: int
    cards: tuple[Card, ...]


class Evening(NamedTuple):
    rounds: int = 0
    tallies: tuple[Tally, ...] = ()
    best: BestHand | None = None

    def without(self, player: int) -> "Evening":
        tallies = tuple([tally for tally in self.tallies if tally.player != player])
        best = None if self.best and self.best.player == player else self.best
        return self._replace(tallies=tallies, best=best)

    def after(self, felt: Felt, owners: tuple[int, ...], results: Iterable[Tally]) -> "Evening":
        tallies = {tally.player: tally for tally in self.tallies}
        for player, *added in results:
            _, *before = tallies.get(player, (player, 0, 0, 0))
            tallies[player] = Tally(player, *map(sum, zip(before, added, strict=True)))
        hands = [
            BestHand(settle_hand(felt.rules, box, hand, felt.dealer).net, owner, hand.cards)
            for owner, box in zip(owners, felt.boxes, strict=True)
            for hand in box.hands
        ]
        won = [hand for hand in (self.best, *hands) if hand and hand.net > 0]
        best = max(won, key=lambda hand: (hand.net, count(hand.cards)), default=None)
        return Evening(self.rounds + 1, tuple(tallies.values()), best)
