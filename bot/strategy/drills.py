"""The questions of a drill and of the day's puzzle."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.engine.cards import ACE, POINTS
from bot.engine.rules import GAMES, Rules
from bot.strategy.hands import ANY_CARD, HIGH_ACE, Hands, span
from bot.strategy.situation import Situation

# In a drill, and in the day's puzzle.
HANDS = 10
# The topic of a drill on everything. Any other is a theme, or one kind of hand.
MIXED = "mixed"
# In bets: four times what a review lets pass.
_CLEAR_MARGIN = 0.02
_MOST_MISSED = 5
# After this many tries a drill repeats a spot, since its topic has too few.
_TRIES = 100

_TOTALS = {str(total): total for total in span(1, 20)}
_TWO_CARDS = span(2, 2)
_HARD = Hands("hard", span(8, 17), cards=_TWO_CARDS)
_SOFT = Hands("soft", span(13, 19), cards=_TWO_CARDS)
_PAIRS = Hands("pair", ANY_CARD)
_LONG_HARD = Hands("hard", span(10, 17), cards=span(3, 5))
_LONG_SOFT = Hands("soft", span(16, 19), cards=span(3, 5))
_SURRENDER = Hands("hard", span(12, 17), span(9, HIGH_ACE), _TWO_CARDS)
_INSURANCE = Hands("insurance", span(8, 20), [HIGH_ACE])
_EVEN_MONEY = Hands("insurance", [21], [HIGH_ACE])
_SPLIT = Hands("hard", span(9, 17), cards=_TWO_CARDS, split=True)
_DOUBLED = Hands("doubled", span(9, 17))
_DOUBLED_SOFT = Hands("doubled-soft", span(14, 19))
_TRIPLES = Hands("hard", dealer=span(2, 7), triple=True)
_NEARLY_FIVE = Hands("hard", span(13, 16), span(2, 6), span(4, 5))
_NEARLY_FIVE_SOFT = Hands("soft", span(17, 19), span(2, 8), span(4, 5))


def themes(rules: Rules) -> dict[str, list[Hands]]:
    """Those that these rules have. A family that is listed twice is dealt twice as often."""
    offered = {
        "pairs": [_PAIRS],
        "soft": [_SOFT, _SOFT, _LONG_SOFT],
        "long": [_LONG_HARD, _LONG_HARD, _LONG_SOFT],
        "split": [_SPLIT],
        "insurance": [_INSURANCE, _INSURANCE, _EVEN_MONEY],
    }
    if rules.surrender:
        offered["surrender"] = [_SURRENDER]
    if rules.max_doubles > 1:
        offered["doubled"] = [_DOUBLED, _DOUBLED, _DOUBLED_SOFT]
    elif rules.surrender_after_double:
        offered["doubled"] = [_DOUBLED]
    if rules.bonuses != "none":
        offered["bonus"] = [_TRIPLES, _TRIPLES, _NEARLY_FIVE, _NEARLY_FIVE_SOFT]
    return offered


# Spanish blackjack has every one.
THEMES = tuple(themes(GAMES["spanish"]))


def is_topic(text: str) -> bool:
    return text in (MIXED, *THEMES) or bool(_families_of_kind(text))


def drill(rules: Rules, topic: str, missed: Sequence[Situation], random: Random) -> list[Situation]:
    """It begins with those of the player's `missed` hands that are on its topic.

    It is empty if no hand is on this topic.
    """
    questions = [situation for situation in missed if is_on(topic, situation)][:_MOST_MISSED]
    may_repeat = False
    while len(questions) < HANDS:
        asked = set() if may_repeat else {situation.spot for situation in questions}
        dealt = _tries(rules, _families(rules, topic, random), random)
        if question := next((each for each in dealt if each.spot not in asked), None):
            questions.append(question)
        elif may_repeat:
            break
        else:
            may_repeat = topic != MIXED
    return questions


def puzzle(rules: Rules, day: int) -> list[Situation]:
    """A day's hands, from easy to close, each with one clearly best move."""
    random = Random(day)
    one_of_each = [random.choice(families) for families in themes(rules).values()]
    wanted = [*one_of_each, _HARD, _HARD, _PAIRS, _LONG_HARD, _HARD][:HANDS]
    margins: dict[Situation, float] = {}
    for family in wanted:
        for situation in _tries(rules, [family], random):
            *_, second, best = sorted(situation.values().values())
            repeated = _outline(situation) in map(_outline, margins)
            if best - second >= _CLEAR_MARGIN and not repeated:
                margins[situation] = best - second
                break
    return sorted(margins, key=margins.__getitem__, reverse=True)


def is_on(topic: str, situation: Situation) -> bool:
    if topic == "split":
        return situation.split
    if topic == "bonus" and len(situation.cards) == 2:
        return situation.draws_to_triple
    families = themes(situation.rules).get(topic, [])
    return topic in (MIXED, situation.kind) or any(each.covers(situation) for each in families)


def is_same_hand(asked: Situation, held: Situation) -> bool:
    """Whether to ask about the one is to ask about the other. Any 16 is "16", but 8-8 is a pair."""
    if asked.pair and asked.pair != held.pair and asked.pair != 10:
        return False
    return _outline(asked) == _outline(held)


def _outline(situation: Situation) -> tuple[int, bool, int]:
    return situation.total, situation.soft, POINTS[situation.up]


def _tries(rules: Rules, families: list[Hands], random: Random) -> Iterator[Situation]:
    for _ in range(_TRIES if families else 0):
        if situation := random.choice(families).deal(rules, random):
            yield situation


def _families(rules: Rules, topic: str, random: Random) -> list[Hands]:
    offered = themes(rules)
    if topic == MIXED:
        # Plain totals are most of the game, so they come up more often than any theme.
        return random.choice([[_HARD], [_HARD], *offered.values()])
    return offered.get(topic) or _families_of_kind(topic)


def _families_of_kind(kind: str) -> list[Hands]:
    shape, _, number = kind.partition("-")
    points = _TOTALS.get(number)
    if points is None:
        return []
    if shape == "pair" and ACE <= points <= 10:
        return [Hands("pair", [HIGH_ACE if points == ACE else points])]
    if shape == "doubled":
        return [Hands("doubled", [points]), Hands("doubled-soft", [points])]
    if shape == "hard":
        return [Hands("hard", [points])]
    return [Hands("soft", [points])] if shape == "soft" else []
