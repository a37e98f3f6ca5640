"""The day's puzzle: the same ten hands for everyone, one attempt, and a streak."""

from typing import NamedTuple

from bot.casino import streaks
from bot.casino.session import Session, Visit
from bot.engine.rules import GAMES
from bot.engine.tournament import game_of_day
from bot.strategy import drills
from bot.strategy.old_puzzle import old_puzzle
from bot.strategy.situation import Situation, from_stored
from storage import quizzes
from storage.quizzes import Attempt, Quiz

# Someone who answered yesterday's puzzle this lately is in the middle of it.
_STILL_AT_IT_SECONDS = 60 * 60


class Solved(NamedTuple):
    streak: streaks.Streak
    # How many others have finished the puzzle, and their right answers in all.
    others: int
    their_right_answers: int
    # It was yesterday's, and today's is yet to be solved.
    another_waits: bool


def current(visit: Visit) -> Attempt:
    """Today's, unless midnight has caught the player in the middle of yesterday's."""
    today = visit.policy.day(visit.wall)
    if attempt := quizzes.attempt_at_puzzle(visit.sql, visit.player.id, today):
        return attempt
    begun = quizzes.attempt_at_puzzle(visit.sql, visit.player.id, today - 1)
    under_way = begun and begun.answers and not begun.finished
    if begun and under_way and visit.wall - begun.touched_at < _STILL_AT_IT_SECONDS:
        return begun
    return Attempt(_quiz_of(visit, today), visit.player.id, answers=[])


def has_closed(session: Session, attempt: Attempt) -> bool:
    """A puzzle that was begun can be finished on the next day too."""
    yesterday = session.policy.day(session.wall) - 1
    return attempt.quiz.kind == "puzzle" and attempt.quiz.day < yesterday


def is_open_question(visit: Visit, asked: Situation) -> bool:
    today = visit.policy.day(visit.wall)
    for day in (today, today - 1):
        attempt = quizzes.attempt_at_puzzle(visit.sql, visit.player.id, day)
        if attempt and not attempt.finished:
            fill_in(visit, attempt.quiz)
            question = from_stored(attempt.quiz.questions[len(attempt.answers)])
            if drills.is_same_hand(asked, question):
                return True
    return False


def fill_in(session: Session, quiz: Quiz) -> None:
    """A puzzle that version 1 posed was carried over without its hands."""
    if not quiz.questions:
        quiz.questions = [each.code for each in old_puzzle(GAMES[quiz.game], quiz.day)]
        quizzes.save_quiz(session.sql, quiz)


def finish(session: Session, attempt: Attempt) -> None:
    """It counts for its own day, even if the next day's was solved first."""
    quiz = attempt.quiz
    quiz.finishers += 1
    quiz.right_answers += attempt.score or 0
    quizzes.save_quiz(session.sql, quiz)
    attempt.streak = _streak_with(session, attempt).days
    later = quizzes.attempt_at_puzzle(session.sql, attempt.player_id, quiz.day + 1)
    if later and later.streak:
        later.streak = attempt.streak + 1
        quizzes.save_streak(session.sql, later)


def solved(session: Session, attempt: Attempt) -> Solved:
    quiz = attempt.quiz
    streak = _streak_with(session, attempt)
    if streak.days != attempt.streak:
        # Version 1 forgave no day, and a forgotten player has no streak.
        streak = streaks.Streak(attempt.streak or 0)
    today = session.policy.day(session.wall)
    todays = quizzes.attempt_at_puzzle(session.sql, attempt.player_id, today)
    return Solved(
        streak=streak,
        others=quiz.finishers - 1,
        their_right_answers=quiz.right_answers - (attempt.score or 0),
        another_waits=not (todays and todays.finished),
    )


def _streak_with(session: Session, attempt: Attempt) -> streaks.Streak:
    last = quizzes.last_solved(session.sql, attempt.player_id, before_day=attempt.quiz.day)
    if last is None:
        return streaks.Streak(1)
    return streaks.extended(last.streak or 0, last.quiz.day, attempt.quiz.day)


def _quiz_of(session: Session, day: int) -> Quiz:
    """It is stored when it is first posed, so that no upgrade can change it."""
    if quiz := quizzes.puzzle_of(session.sql, day):
        return quiz
    game = game_of_day(day)
    questions = [each.code for each in drills.puzzle(GAMES[game], day)]
    return quizzes.create(session.sql, "puzzle", game, "", day, questions)
