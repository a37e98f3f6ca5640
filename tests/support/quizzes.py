"""Answering a quiz as a player would, with its questions read from the database."""

import json

from bot.strategy.situation import from_stored


def attempts(stage, kind=None):
    """Each with its quiz's columns, its `questions` and its `marks`, the latest last."""
    quizzes = {quiz.id: quiz for quiz in stage.stored.rows("quizzes")}
    found = []
    for attempt in stage.stored.rows("attempts"):
        quiz = quizzes[attempt.quiz_id]
        vars(attempt).update(vars(quiz))
        attempt.questions = [from_stored(code) for code in quiz.situations.split()]
        attempt.marks = "".join(str(int(right)) for _, right in json.loads(attempt.answers))
        if kind in (None, quiz.kind):
            found.append(attempt)
    return found


def latest_attempt(person):
    return [each for each in attempts(person.stage) if each.player_id == person.user.id][-1]


def open_question(person):
    attempt = latest_attempt(person)
    return attempt.questions[len(attempt.marks)]


def move_for(person, mark):
    """The best move for a 1, and the worst for a 0."""
    values = open_question(person).values()
    return (max if mark == "1" else min)(values, key=values.get)


async def answer(person, screen, marks):
    for mark in marks:
        await person.press(f"action-{move_for(person, mark)}", screen)
    return screen


async def solve_puzzle(person, marks="1" * 10):
    return await answer(person, await person.send("/puzzle"), marks)
