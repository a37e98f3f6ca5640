"""A quiz: each question, the verdict on the last answer, and the score."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from bot.casino.coach.puzzle import Solved
from bot.casino.coach.quizzes import QuizState
from bot.strategy import drills
from bot.strategy.explanation import explain
from bot.strategy.situation import Situation
from bot.strategy.values import best_action
from bot.views.buttons import button, button_below, link, next_button
from bot.views.catalog import Catalog
from bot.views.coach.explanations import reason_text, why_arguments, wrong_move_line
from bot.views.coach.lessons import lesson_button, lesson_heading, other_course_button
from bot.views.coach.wording import kind_name, matchup, move_name
from bot.views.formats import day_text, streak_news
from bot.views.hands import dealer_line, hand_text
from bot.views.parsing.button_data import menu_data
from bot.views.parsing.links import share_link
from bot.views.screen import Button, Keyboard, Screen, paragraphs, rows_of
from storage.quizzes import Quiz


def quiz_screen(t: Catalog, state: QuizState, url: str, unlocked: Sequence[str]) -> Screen:
    """`url` opens the puzzle for whoever it is shared with. `unlocked` are achievements' lines."""
    opening = paragraphs(_title(t, state), _verdict(t, state))
    if question := state.question:
        text = paragraphs(opening, _about(t, state), _question(t, state, question))
        keyboard = [*_moves(t, state, question), _bottom_row(t, state)]
    else:
        text = paragraphs(opening, [*_outcome(t, state), *unlocked], _score(t, state))
        keyboard = [*_ways_on(t, state, url), _bottom_row(t, state)]
    return Screen(text, keyboard, quiz=True)


def marks_row(marks: Iterable[bool]) -> str:
    return "".join("✅" if right else "❌" for right in marks)


def _title(t: Catalog, state: QuizState) -> list[str]:
    quiz = state.attempt.quiz
    game = t(f"game-short-{(state.question or state.questions[-1]).game}")
    if quiz.kind == "puzzle":
        return [t("puzzle-title", date=day_text(t, quiz.day), game=game)]
    if quiz.kind == "lesson":
        return [lesson_heading(t, quiz.game, quiz.topic)]
    if quiz.kind == "review":
        return [t("review-title", game=game)]
    return [t("drill-title", game=game), _topic(t, quiz)]


def _topic(t: Catalog, quiz: Quiz) -> str:
    if quiz.topic == drills.MIXED:
        return ""
    theme = quiz.topic.isalpha()
    return t("drill-topic", topic=t(f"theme-{quiz.topic}") if theme else kind_name(t, quiz.topic))


def _about(t: Catalog, state: QuizState) -> str:
    kind = state.attempt.quiz.kind
    return "" if state.attempt.answers or kind == "lesson" else t(f"{kind}-about")


def _verdict(t: Catalog, state: QuizState) -> list[str]:
    if state.last_answer is None:
        return []
    situation, move = state.last_answer
    if state.attempt.answers[-1].right:
        made = move_name(t, situation, move)
        return [t("drill-right", matchup=matchup(t, situation), move=made)]
    wrong = wrong_move_line(t, situation, move, best_action(situation.values()))
    return [wrong, reason_text(t, explain(situation, move))]


def _question(t: Catalog, state: QuizState, question: Situation) -> str:
    felt = question.felt
    number = t("drill-number", number=len(state.attempt.answers) + 1, hands=len(state.questions))
    hand = t("drill-hand", hand=hand_text(t, felt.boxes[0].hand, in_play=True))
    notes = {
        "split": question.split,
        "doubled": question.doubles > 0,
        "insurance": question.insurance,
        "short-of-chips": question.short_of_chips,
    }
    circumstances = [t(f"quiz-{name}") for name, applies in notes.items() if applies]
    house_rules = [t(f"setting-{rule}") for rule in question.house_rules]
    if house_rules:
        circumstances.append(t("quiz-house-rules", rules=", ".join(house_rules)))
    return paragraphs([number, *circumstances, dealer_line(t, felt), hand])


def _moves(t: Catalog, state: QuizState, question: Situation) -> Keyboard:
    attempt = state.attempt
    buttons = [
        Button(t(f"action-{move}"), menu_data("quiz", attempt.quiz.id, len(attempt.answers), move))
        for move in question.moves
    ]
    return rows_of(buttons, 2)


def _bottom_row(t: Catalog, state: QuizState) -> list[Button]:
    quiz = state.attempt.quiz
    row = []
    if state.last_answer:
        row.append(button_below(t, "why", "why", *why_arguments(*state.last_answer), quiz.id))
    if quiz.kind == "lesson" and state.question:
        return [*row, button(t, "crib", "lesson", quiz.game, quiz.topic)]
    if quiz.kind == "drill":
        return [*row, button(t, "themes", "themes", quiz.game)]
    if quiz.kind == "lesson":
        return [*row, button(t, "lessons", "lessons", quiz.game)]
    return [*row, link(t, "learn")]


def _score(t: Catalog, state: QuizState) -> list[str]:
    attempt = state.attempt
    score = t("drill-score", right=attempt.score or 0, hands=len(state.questions))
    return [score, marks_row(answer.right for answer in attempt.answers)]


def _outcome(t: Catalog, state: QuizState) -> list[str]:
    attempt = state.attempt
    if state.solved:
        return _solved_lines(t, state.solved)
    lines = []
    if state.course_progress:
        lines.append(t("lesson-done" if state.course_progress.next_lesson else "course-done"))
    if attempt.quiz.kind == "review":
        lines.append(t("review-left", count=state.due))
    elif attempt.score != len(state.questions):
        lines.append(t("quiz-mistakes-return"))
    return lines


def _solved_lines(t: Catalog, solved: Solved) -> list[str]:
    streak = solved.streak
    lines = [streak_news(t, streak)]
    if streak.days:
        key = "puzzle-streak-late" if solved.another_waits else "puzzle-streak"
        lines.append(t(key, days=streak.days))
    average = round(Decimal(solved.their_right_answers) / max(solved.others, 1), 1)
    return [*lines, t("puzzle-others", count=solved.others, average=average, hands=drills.HANDS)]


def _ways_on(t: Catalog, state: QuizState, url: str) -> Keyboard:
    quiz = state.attempt.quiz
    if quiz.kind == "puzzle":
        boast = paragraphs([t("puzzle-boast", date=day_text(t, quiz.day)), *_score(t, state)])
        share = Button(t("button-share-puzzle"), "", url=share_link(url, boast))
        return [[next_button(t)], [share]]
    if quiz.kind == "review":
        return [[button_below(t, "next", "next", "reviewed")]]
    if quiz.kind == "drill":
        return [[button(t, "train-again", "train", quiz.game, quiz.topic)]]
    if state.course_progress and state.course_progress.next_lesson:
        return [[lesson_button(t, quiz.game, state.course_progress.next_lesson)]]
    play = button_below(t, "play", "play", quiz.game)
    return [[play], [other_course_button(t, quiz.game)]]
