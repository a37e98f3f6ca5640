"""/train."""

from bot.casino.players.coaching import Answer, Drill
from bot.strategy.values import best_action
from bot.views.catalog import Catalog
from bot.views.hands import cards_text, dealer_line, hand_text
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs, rows_of
from bot.views.screens.menu import link

_EXAMPLE_BET = 100


def drill_screen(t: Catalog, drill: Drill) -> Screen:
    felt = drill.felt
    text = paragraphs(
        t("drill-title", game=t(f"game-{drill.game}")),
        _feedback(t, drill.previous) if drill.previous else t("drill-about"),
        [dealer_line(t, felt), t("drill-hand", hand=hand_text(t, felt.boxes[0].hand, True))],
    )
    answers = [
        Button(t(f"action-{move}"), menu_data("train", drill.key, move)) for move in felt.legal(0)
    ]
    return Screen(text, [*rows_of(answers, 2), [link(t, "menu")]])


def _feedback(t: Catalog, answer: Answer) -> str:
    felt, action, values, correct = answer
    best = best_action(values)
    return t(
        "drill-right" if correct else "drill-wrong",
        hand=cards_text(t, felt.boxes[0].hand.cards),
        up=cards_text(t, felt.dealer),
        action=t(f"action-{action}"),
        best=t(f"action-{best}"),
        bet=_EXAMPLE_BET,
        cost=t.estimate(round((values[action] - values[best]) * _EXAMPLE_BET * 100)),
    )
