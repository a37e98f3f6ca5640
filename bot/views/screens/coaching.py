"""/train and /puzzle."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from bot.casino.players.coaching import Answer, Drill, Solved
from bot.strategy.drills import HANDS
from bot.strategy.values import best_action
from bot.views.catalog import Catalog
from bot.views.hands import cards_text, dealer_line, hand_text
from bot.views.parsing.button_data import menu_data
from bot.views.parsing.links import share_link
from bot.views.screen import Button, Screen, paragraphs, rows_of
from bot.views.screens.menu import button, link
from bot.views.table.lines import achievement_lines

_EXAMPLE_BET = 100


def drill_screen(t: Catalog, drill: Drill) -> Screen:
    felt, command = drill.felt, "puzzle" if drill.day else "train"
    if drill.finished:
        again = button(t, "train-again", "train", drill.game)
        return Screen(paragraphs(*_opening(t, drill), _score(t, drill)), [[again, link(t, "menu")]])
    hand = t("drill-hand", hand=hand_text(t, felt.boxes[0].hand, True))
    text = paragraphs(
        *_opening(t, drill),
        "" if drill.marks else t("puzzle-about" if drill.day else "drill-about"),
        [t("drill-number", number=len(drill.marks) + 1, hands=HANDS), dealer_line(t, felt), hand],
    )
    question = f"{drill.day}-{len(drill.marks)}" if drill.day else drill.key
    answers = [Button(t(f"action-{m}"), menu_data(command, question, m)) for m in felt.legal(0)]
    return Screen(text, [*rows_of(answers, 2), [link(t, "menu")]])


def solved_screen(
    t: Catalog, drill: Drill, solved: Solved, unlocked: Sequence[str], url: str
) -> Screen:
    """`url` opens the puzzle for whoever it is shared with."""
    average = round(Decimal(solved.their_right_answers) / max(solved.others, 1), 1)
    text = paragraphs(
        *_opening(t, drill),
        [
            t("puzzle-streak", days=solved.streak),
            t("puzzle-others", count=solved.others, average=average, hands=HANDS),
            *achievement_lines(t, unlocked),
        ],
        _score(t, drill),
    )
    boast = paragraphs([t("puzzle-boast", date=_date(t, drill)), _score(t, drill)])
    share = Button(t("button-share-puzzle"), "", "success", share_link(url, boast))
    return Screen(text, [[share], [link(t, "train"), link(t, "menu")]])


def _opening(t: Catalog, drill: Drill) -> list[str]:
    game = t(f"game-{drill.game}")
    title = (
        t("puzzle-title", date=_date(t, drill), game=game)
        if drill.day
        else t("drill-title", game=game)
    )
    return [title, _feedback(t, drill.previous) if drill.previous else ""]


def _date(t: Catalog, drill: Drill) -> str:
    return date.fromordinal(drill.day).strftime(t("date-format"))


def _score(t: Catalog, drill: Drill) -> str:
    squares = drill.marks.replace("1", "🟩").replace("0", "🟥")
    return f"{t('drill-score', right=drill.marks.count('1'), hands=HANDS)}\n{squares}"


def _feedback(t: Catalog, answer: Answer) -> str:
    felt, action, values, correct = answer
    verdict = t(
        "drill-right" if correct else "drill-wrong",
        hand=cards_text(t, felt.boxes[0].hand.cards),
        up=cards_text(t, felt.dealer),
        action=t(f"action-{action}"),
        best=t(f"action-{best_action(values)}"),
    )
    odds = [
        t(
            "toast-hint-value",
            action=t(f"action-{move}"),
            value=t.signed(round(value * _EXAMPLE_BET)),
        )
        for move, value in sorted(values.items(), key=lambda valued: -valued[1])
    ]
    return paragraphs([verdict, t("drill-odds", bet=_EXAMPLE_BET, values=", ".join(odds))])
