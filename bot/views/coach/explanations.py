"""Why a move is best: as a screen, as a line under a result, and as a hint."""

from collections.abc import Collection
from decimal import Decimal

from bot.engine.cards import POINTS
from bot.engine.hand import ACTIONS, EVEN_MONEY, Action
from bot.engine.round import Felt
from bot.strategy.chances import chances_by_move
from bot.strategy.explanation import CLOSE, Explanation, explain, is_blunder
from bot.strategy.review import shortfall
from bot.strategy.situation import Situation, situation_at
from bot.strategy.values import Outlook
from bot.views.buttons import button_below
from bot.views.catalog import Catalog
from bot.views.coach.wording import matchup, move_name, percents
from bot.views.markup import length
from bot.views.screen import Button, paragraphs

# Of a phone, for an explanation.
MOST_LINES = 6
_EXAMPLE_BET = 100
_LONGEST_TOAST = 200
# In a button, for a question in which no move was made.
NO_MOVE = "x"


def why_button_for(t: Catalog, situation: Situation, made: Action | None) -> Button:
    return button_below(t, "why", "why", *why_arguments(situation, made))


def why_arguments(situation: Situation, made: Action | None) -> tuple[str, str]:
    return situation.code, str(ACTIONS.index(made)) if made else NO_MOVE


def wrong_move_line(t: Catalog, situation: Situation, made: Action, better: Action) -> str:
    if situation.insurance:
        key = "why-mistake-even-money" if made is EVEN_MONEY else "why-mistake-insured"
        return t(key, better=move_name(t, situation, better))
    return t(
        "why-mistake",
        matchup=matchup(t, situation),
        better=move_name(t, situation, better),
        made=t("why-move", move=t(f"action-{made}")),
    )


def hint_text(t: Catalog, felt: Felt, box: int, choices: Collection[Action]) -> str:
    """`choices` are the moves that the player can afford."""
    short_of_chips = len(choices) < len(felt.legal(box))
    situation = situation_at(felt, box, short_of_chips=short_of_chips)
    if len(situation.moves) == 1:
        return t("toast-hint-only-move", best=t(f"action-{situation.moves[0]}"))
    explanation = explain(situation, None)
    best = t(f"action-{explanation.best}")
    text = t("toast-hint-reason", best=best, reason=reason_text(t, explanation))
    if length(text) > _LONGEST_TOAST:
        # An operator's own wording can be longer than Telegram takes.
        return t("toast-hint-reason", best=best, reason="…")
    return text


def explanation_text(t: Catalog, explanation: Explanation, made: Action | None) -> str:
    """The move, the reason, and how near the alternative came, within `MOST_LINES`."""
    lines = [reason_text(t, explanation), _remark(t, explanation, made)]
    return paragraphs([_heading(t, explanation), *lines])


def reason_text(t: Catalog, explanation: Explanation) -> str:
    situation = explanation.situation
    stake = 2**situation.doubles
    cost = abs(Decimal(explanation.values[explanation.best])) * _EXAMPLE_BET / stake
    # It is set against a surrender's half, so it must not be rounded to that.
    digits = 1 if round(cost) == _EXAMPLE_BET // 2 else 0
    return t(
        f"why-{explanation.reason}",
        up=t("up-with-points", points=POINTS[situation.up]),
        total=situation.total,
        pays=situation.rules.insurance_pays,
        average=round(cost, digits),
        **percents(t, explanation.chances),
    )


def averages_text(t: Catalog, explanation: Explanation) -> str:
    """Every move's average result, and how often those that play the hand out win and lose."""
    situation = explanation.situation
    values = explanation.values
    felt = situation.felt
    chances = chances_by_move(Outlook(felt), felt.boxes[0].hand, values)
    lines = []
    for move in sorted(values, key=values.__getitem__, reverse=True):
        value = t.estimate(round(values[move] * _EXAMPLE_BET * 100))
        lines.append(t("averages-move", move=t(f"action-{move}"), value=value))
        if move in chances:
            odds = {"win": chances[move].win, "lose": chances[move].lose}
            lines.append(t("averages-chances", **percents(t, odds)))
    notes = [t("averages-seen") if situation.seen else ""]
    if situation.short_of_chips:
        notes.append(t("averages-short-of-chips"))
    return paragraphs(_heading(t, explanation), [t("averages", bet=_EXAMPLE_BET), *lines], notes)


def _heading(t: Catalog, explanation: Explanation) -> str:
    situation = explanation.situation
    best = move_name(t, situation, explanation.best)
    return t("explanation", matchup=matchup(t, situation), best=best)


def _remark(t: Catalog, explanation: Explanation, made: Action | None) -> str:
    values = explanation.values
    if made and made in values and made is not explanation.best:
        name = t(f"action-{made}")
        if not shortfall(values, made):
            return t("why-just-as-good", move=name)
        if is_blunder(values, made):
            return t("why-blunder", move=name)
        close = shortfall(values, made) < CLOSE
        return t("why-close-slip" if close else "why-slip", move=name)
    return t("why-close", move=t(f"action-{explanation.runner_up}")) if explanation.close else ""
