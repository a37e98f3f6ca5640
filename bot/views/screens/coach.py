"""A drill or the day's puzzle: each question, the verdict on the last one, and the score."""

from collections.abc import Sequence
from decimal import Decimal

from bot.casino.coach.quizzes import Answer, Drill, Solved
from bot.strategy.drills import HANDS
from bot.strategy.values import best_action
from bot.views.buttons import button, link
from bot.views.catalog import Catalog
from bot.views.formats import day_text
from bot.views.hands import cards_text, dealer_line, hand_text
from bot.views.parsing.button_data import menu_data
from bot.views.parsing.links import share_link
from bot.views.screen import Button, Screen, paragraphs, rows_of
from bot.views.table.lines import achievement_lines

_EXAMPLE_BET = 100


def drill_screen(t: Catalog, drill: Drill) -> Screen:
    felt = drill.felt
    command = "puzzle" if drill.day else "train"
    if drill.finished:
        again = button(t, "train-again", "train", drill.game)
        return Screen(paragraphs(*_opening(t, drill), _score(t, drill)), [[again, link(t, "menu")]])
    hand = t("drill-hand", hand=hand_text(t, felt.boxes[0].hand, in_play=True))
    about = "" if drill.marks else t("puzzle-about" if drill.day else "drill-about")
    number = t("drill-number", number=len(drill.marks) + 1, hands=HANDS)
    text = paragraphs(*_opening(t, drill), about, [number, dealer_line(t, felt), hand])
    question = f"{drill.day}-{len(drill.marks)}" if drill.day else drill.key
    answers = [Button(t(f"action-{m}"), menu_data(command, question, m)) for m in felt.legal(0)]
    return Screen(text, [*rows_of(answers, 2), [link(t, "menu")]])


def solved_screen(
    t: Catalog, drill: Drill, solved: Solved, unlocked: Sequence[str], url: str
) -> Screen:
    """`url` opens the puzzle for whoever it is shared with."""
    average = round(Decimal(solved.their_right_answers) / max(solved.others, 1), 1)
    others = t("puzzle-others", count=solved.others, average=average, hands=HANDS)
    record = [t("puzzle-streak", days=solved.streak), others, *achievement_lines(t, unlocked)]
    text = paragraphs(*_opening(t, drill), record, _score(t, drill))
    boast = paragraphs([t("puzzle-boast", date=day_text(t, drill.day)), _score(t, drill)])
    share = Button(t("button-share-puzzle"), "", "success", share_link(url, boast))
    return Screen(text, [[share], [link(t, "train"), link(t, "menu")]])


def _opening(t: Catalog, drill: Drill) -> list[str]:
    game = t(f"game-{drill.game}")
    title = t("drill-title", game=game)
    if drill.day:
        title = t("puzzle-title", date=day_text(t, drill.day), game=game)
    return [title, _feedback(t, drill.previous) if drill.previous else ""]


def _score(t: Catalog, drill: Drill) -> str:
    squares = drill.marks.replace("1", "🟩").replace("0", "🟥")
    return f"{t('drill-score', right=drill.marks.count('1'), hands=HANDS)}\n{squares}"


def _feedback(t: Catalog, answer: Answer) -> str:
    felt, action, values, correct = answer
    hand = cards_text(t, felt.boxes[0].hand.cards)
    up = cards_text(t, felt.dealer)
    moves = {"action": t(f"action-{action}"), "best": t(f"action-{best_action(values)}")}
    verdict = t("drill-right" if correct else "drill-wrong", hand=hand, up=up, **moves)
    best_first = sorted(values, key=values.__getitem__, reverse=True)
    worth = {t(f"action-{m}"): t.signed(round(values[m] * _EXAMPLE_BET)) for m in best_first}
    odds = [t("toast-hint-value", action=move, value=value) for move, value in worth.items()]
    return paragraphs([verdict, t("drill-odds", bet=_EXAMPLE_BET, values=", ".join(odds))])
