"""Situations, kinds of hand and chances in words. All of it is plain text."""

from decimal import Decimal

from bot.engine.cards import ACE, POINTS
from bot.engine.hand import DOUBLE, Action
from bot.strategy.explanation import length_matters
from bot.strategy.situation import Situation
from bot.views.catalog import Catalog
from bot.views.hands import rank_label

_COMPARED = {"ours", "theirs", "win", "lose", "blackjack", "needed"}


def points_label(t: Catalog, points: int) -> str:
    return rank_label(t, "A") if points == ACE else str(points)


def kind_name(t: Catalog, kind: str) -> str:
    shape, _, points = kind.partition("-")
    return t(f"kind-{shape}", points=points_label(t, ACE) if kind == f"pair-{ACE}" else points)


def move_name(t: Catalog, situation: Situation, move: Action) -> str:
    """As on its button, unless it would read as advice to have doubled in the first place."""
    name = t(f"action-{move}")
    again = move is DOUBLE and situation.doubles
    return t("why-move-again" if again else "why-move", move=name)


def matchup(t: Catalog, situation: Situation) -> str:
    """The hand against the dealer's card: "A pair of eights against 6"."""
    hand = _hand_name(t, situation)
    text = t("hand-name-against", hand=hand, up=t("hand-name-up", points=POINTS[situation.up]))
    if situation.doubles:
        return t("hand-name-doubled", matchup=text)
    return t("hand-name-split", matchup=text) if situation.split else text


def _hand_name(t: Catalog, situation: Situation) -> str:
    total = situation.total
    if situation.insurance and total == 21:
        return t("hand-name-blackjack")
    # A king and a queen are a 20 to a player, and not a pair.
    if situation.pair and situation.pair != 10 and not situation.insurance:
        return t("hand-name-pair", points=situation.pair)
    name = t("hand-name-soft", total=total) if situation.soft else str(total)
    if length_matters(situation):
        return t("hand-name-long", hand=name, cards=len(situation.cards))
    return name


def percents(t: Catalog, chances: dict[str, float]) -> dict[str, str]:
    """In whole percents, or to a tenth where two that are compared would look the same."""
    whole = {name: round(chance, 2) for name, chance in chances.items()}
    compared = [whole[name] for name in whole.keys() & _COMPARED]
    too_coarse = 0 in whole.values() or len(set(compared)) < len(compared)
    digits = 3 if too_coarse else 2
    return {name: t.percent(round(Decimal(chance), digits)) for name, chance in chances.items()}
