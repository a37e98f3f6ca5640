"""Each game's lessons, the most valuable first. A later rule is an exception to the earlier ones.

tests/strategy/test_lessons.py holds every rule to the action values.
"""

from collections.abc import Sequence

from bot.engine.hand import DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from bot.engine.rules import Game
from bot.strategy.hands import ANY_CARD, ANY_TOTAL, HIGH_ACE, LONGEST_HAND, Hands, Shape, span
from bot.strategy.lessons import Course, Lesson, RuleOfThumb

_ACE = HIGH_ACE


def _rule(
    shape: Shape,
    totals: Sequence[int],
    dealer: Sequence[int],
    move: Action,
    reason: str,
    *,
    from_cards: int = 2,
) -> RuleOfThumb:
    return RuleOfThumb(Hands(shape, totals, dealer, span(from_cards, LONGEST_HAND)), move, reason)


def _lesson(name: str, *rules_of_thumb: RuleOfThumb) -> Lesson:
    return Lesson(name, rules_of_thumb)


_DRAW_TO_16 = _rule("hard", span(4, 16), ANY_CARD, HIT, "draw")
_STAND_ON_17 = _rule("hard", span(17, 21), ANY_CARD, STAND, "stop")
_NEVER_INSURE = _rule("insurance", ANY_TOTAL, [_ACE], DECLINE, "insurance")
_SOFT_HANDS = _lesson(
    "soft",
    _rule("soft", span(12, 17), ANY_CARD, HIT, "soft-draw"),
    _rule("soft", span(18, 21), ANY_CARD, STAND, "soft-stop"),
    _rule("soft", [18], span(9, _ACE), HIT, "soft-18"),
)

_BASICS = _lesson(
    "basics",
    _DRAW_TO_16,
    _STAND_ON_17,
    _rule("hard", span(12, 16), span(2, 6), STAND, "weak-dealer"),
)
_DOUBLES = _lesson(
    "double",
    _rule("hard", span(10, 11), span(2, 9), DOUBLE, "double-strong"),
    _rule("hard", [9], span(3, 6), DOUBLE, "double-weak-dealer"),
    _NEVER_INSURE,
)
_SMALL_PAIRS = _rule("pair", [2, 3, 7], span(2, 7), SPLIT, "split-small")
_SOFT_DOUBLES = _lesson(
    "soft-double",
    _rule("soft", span(13, 18), span(5, 6), DOUBLE, "soft-double"),
    _rule("soft", span(15, 18), [4], DOUBLE, "soft-double-4"),
    _rule("soft", span(17, 18), [3], DOUBLE, "soft-double-3"),
)
_MORE_PAIRS = _lesson(
    "more-pairs",
    _rule("pair", [6, 9], span(2, 6), SPLIT, "split-weak-dealer"),
    _rule("pair", [9], span(8, 9), SPLIT, "split-nines"),
    _rule("pair", [4], span(5, 6), SPLIT, "split-fours"),
)
_HIT_12 = _rule("hard", [12], span(2, 3), HIT, "twelve")
_LONG_16 = _rule("hard", [16], [10], STAND, "long-sixteen", from_cards=3)

_CLASSIC = (
    _BASICS,
    _lesson(
        "surrender",
        _rule("hard", span(14, 16), [10], SURRENDER, "surrender"),
        _rule("hard", [*span(5, 7), *span(12, 17)], [_ACE], SURRENDER, "surrender-early"),
        _rule("hard", [16], [9], SURRENDER, "surrender-16"),
    ),
    _DOUBLES,
    _SOFT_HANDS,
    _lesson(
        "pairs",
        _rule("pair", [_ACE], span(2, 10), SPLIT, "split-aces"),
        _rule("pair", [8], span(2, 9), SPLIT, "split-eights"),
        _SMALL_PAIRS,
    ),
    _lesson("exceptions", _HIT_12, _LONG_16),
    _SOFT_DOUBLES,
    _MORE_PAIRS,
)
_VEGAS = (
    _BASICS,
    _DOUBLES,
    _lesson(
        "surrender",
        _rule("hard", [15], [10], SURRENDER, "surrender"),
        _rule("hard", [16], span(9, _ACE), SURRENDER, "surrender-16"),
    ),
    _SOFT_HANDS,
    _lesson(
        "exceptions",
        _HIT_12,
        _LONG_16,
        _rule("hard", [11], [10], DOUBLE, "double-eleven"),
    ),
    _lesson(
        "pairs",
        _rule("pair", [_ACE], ANY_CARD, SPLIT, "split-aces"),
        _rule("pair", [8], ANY_CARD, SPLIT, "split-eights"),
        _SMALL_PAIRS,
    ),
    _SOFT_DOUBLES,
    _MORE_PAIRS,
)

_SPANISH_BASICS = _lesson(
    "basics",
    _DRAW_TO_16,
    _STAND_ON_17,
    _rule("hard", span(15, 16), span(2, 6), STAND, "weak-dealer-no-tens"),
)
_SPANISH_DOUBLES = _lesson(
    "double",
    _rule("hard", [11], ANY_CARD, DOUBLE, "double-eleven"),
    _rule("hard", [10], span(2, 8), DOUBLE, "double-strong"),
    _NEVER_INSURE,
)
_SPANISH_PAIRS = _lesson(
    "pairs",
    _rule("pair", [8, _ACE], ANY_CARD, SPLIT, "split-always"),
    _SMALL_PAIRS,
    _rule("pair", [6, 9], span(4, 6), SPLIT, "split-weak-dealer"),
)
_SPANISH_EXCEPTIONS = _lesson(
    "exceptions",
    _rule("hard", [14], span(4, 6), STAND, "fourteen"),
    _rule("hard", [13], [6], STAND, "thirteen"),
    _rule("hard", span(16, 17), [_ACE], SURRENDER, "surrender-ace"),
)
_FOUR_CARDS = _rule("hard", span(13, 14), span(2, 4), HIT, "bonus-four", from_cards=4)
_FIVE_CARDS = _rule("hard", span(13, 15), span(2, 3), HIT, "bonus-five", from_cards=5)

_SPANISH = (
    _SPANISH_BASICS,
    _SPANISH_DOUBLES,
    _lesson(
        "doubled",
        _rule("doubled", span(12, 21), ANY_CARD, STAND, "doubled-stand"),
        _rule("doubled", span(12, 16), span(8, _ACE), SURRENDER, "rescue"),
        _rule("doubled", span(9, 11), ANY_CARD, DOUBLE, "redouble"),
    ),
    _SOFT_HANDS,
    _lesson(
        "more-doubles",
        _rule("hard", span(8, 9), span(4, 6), DOUBLE, "double-weak-dealer"),
        _rule("soft", span(13, 18), span(4, 6), DOUBLE, "soft-double"),
        _rule("doubled-soft", span(13, 17), ANY_CARD, DOUBLE, "redouble-soft"),
    ),
    _SPANISH_PAIRS,
    _SPANISH_EXCEPTIONS,
    _lesson(
        "bonus",
        _rule("soft", [18], span(2, 6), HIT, "bonus-soft", from_cards=4),
        _FOUR_CARDS,
        _FIVE_CARDS,
    ),
)
_SPANISH_CASINO = (
    _SPANISH_BASICS,
    _SPANISH_DOUBLES,
    _lesson(
        "doubled",
        _rule("doubled", ANY_TOTAL, ANY_CARD, STAND, "doubled-stand"),
        _rule("doubled", span(4, 16), span(8, _ACE), SURRENDER, "rescue"),
    ),
    _SOFT_HANDS,
    _SPANISH_PAIRS,
    _SPANISH_EXCEPTIONS,
    _lesson(
        "more-doubles",
        _rule("hard", [9], [6], DOUBLE, "double-weak-dealer"),
        _rule("soft", span(17, 18), span(4, 6), DOUBLE, "soft-double"),
    ),
    _lesson(
        "bonus",
        _rule("soft", [18], span(2, 4), HIT, "bonus-soft", from_cards=4),
        _FOUR_CARDS,
        _FIVE_CARDS,
    ),
)

COURSES: dict[Game, Course] = {
    "classic": _CLASSIC,
    "spanish": _SPANISH,
    "vegas": _VEGAS,
    "spanish-casino": _SPANISH_CASINO,
}
