"""Practice hands. A spot is the points of the dealer's card and of the hand: `10-6-10`."""

from random import Random

from bot.engine.cards import POINTS, Card, count
from bot.engine.round import PLAY, Felt
from bot.engine.rules import Rules

# With weak spots of this total weight, half of the drills come from them.
_EVEN_WEIGHT = 2
_MOST_FROM_WEAK_SPOTS = 0.7
_OBVIOUS_HARD_TOTALS = frozenset((5, 6, 7, 18, 19, 20))


def spot_of(felt: Felt, index: int) -> str | None:
    """None for a decision that a drill cannot pose: insurance, or a doubled hand."""
    if felt.phase is not PLAY or felt.boxes[index].hand.doubles:
        return None
    points = sorted(POINTS[card] for card in felt.boxes[index].hand.cards)
    return "-".join(map(str, (POINTS[felt.dealer[0]], *points)))


def pick(rules: Rules, weak_spots: dict[str, int], random: Random) -> tuple[Card, ...]:
    """The dealer's card, then the hand's."""
    weight = sum(weak_spots.values())
    if random.random() < min(weight / (weight + _EVEN_WEIGHT), _MOST_FROM_WEAK_SPOTS):
        (spot,) = random.choices(list(weak_spots), list(weak_spots.values()))
        return tuple(
            random.choice([card for card in rules.deck if POINTS[card] == int(points)])
            for points in spot.split("-")
        )
    while True:
        up, *hand = random.choices(rules.deck, k=3)
        total, soft = count(hand)
        pair = POINTS[hand[0]] == POINTS[hand[1]] != 10
        if total < 21 and (soft or pair or total not in _OBVIOUS_HARD_TOTALS):
            return (up, *hand)
