"""Opening a quiz and answering it. The kinds differ only in where their situations come from."""

from random import Random
from typing import NamedTuple

from bot.casino import cursor
from bot.casino.coach import course, progress, puzzle
from bot.casino.session import Visit
from bot.engine.hand import Action
from bot.engine.rules import GAMES, Game, Rules
from bot.strategy import drills, lessons
from bot.strategy.courses import COURSES
from bot.strategy.review import shortfall
from bot.strategy.situation import Situation, from_stored
from storage import quizzes, spots
from storage.quizzes import Answer, Attempt, Kind

_MOST_IN_A_REVIEW = 10


class QuizState(NamedTuple):
    """All that it takes to draw a quiz. The last three are for one that is finished."""

    attempt: Attempt
    questions: list[Situation]
    solved: puzzle.Solved | None = None
    course_progress: course.Progress | None = None
    due: int = 0

    @property
    def question(self) -> Situation | None:
        return None if self.attempt.finished else self.questions[len(self.attempt.answers)]

    @property
    def last_answer(self) -> tuple[Situation, Action] | None:
        answers = self.attempt.answers
        move = answers[-1].move if answers else None
        return (self.questions[len(answers) - 1], move) if move else None


def open_puzzle(visit: Visit) -> QuizState:
    return reopen(visit, puzzle.current(visit))


def open_drill(visit: Visit, game: Game, rules: Rules, topic: str) -> QuizState:
    """It goes on with an unfinished one. A topic that no hand is on gives a mixed drill."""
    if begun := _unfinished(visit, "drill", game, topic):
        return reopen(visit, begun)
    questions = drills.drill(rules, topic, _unlearnt(visit, game), Random())
    if not questions:
        return open_drill(visit, game, rules, drills.MIXED)
    return _start(visit, "drill", game, topic, questions)


def drill_under_way(visit: Visit) -> Attempt | None:
    """The latest drill, unless it is finished."""
    latest = quizzes.practice_of(visit.sql, visit.player.id, "drill")[:1]
    return next((attempt for attempt in latest if not attempt.finished), None)


def open_lesson(visit: Visit, game: Game, lesson: lessons.Lesson) -> QuizState:
    if begun := _unfinished(visit, "lesson", game, lesson.name):
        return reopen(visit, begun)
    questions = lessons.questions(GAMES[game], COURSES[game], lesson, Random())
    return _start(visit, "lesson", game, lesson.name, questions)


def open_review(visit: Visit) -> QuizState | None:
    """None if nothing is due. One from an earlier day gives way to what is due now."""
    today = visit.policy.day(visit.wall)
    for attempt in quizzes.practice_of(visit.sql, visit.player.id, "review"):
        if attempt.answers and not attempt.finished and attempt.quiz.day == today:
            return reopen(visit, attempt)
        quizzes.delete(visit.sql, attempt.quiz.id)
    due = spots.due(visit.sql, visit.player.id, today, _MOST_IN_A_REVIEW)
    questions = [from_stored(code) for code in due]
    return _start(visit, "review", questions[0].game, "", questions) if questions else None


def attempt_at(visit: Visit, quiz_id: int) -> Attempt | None:
    return quizzes.attempt_at(visit.sql, visit.player.id, quiz_id)


def attempt_at_puzzle(visit: Visit, day: int) -> Attempt | None:
    """Version 1 stored nothing until the first answer, so today's may have no attempt yet."""
    if day == visit.policy.day(visit.wall):
        return puzzle.current(visit)
    return quizzes.attempt_at_puzzle(visit.sql, visit.player.id, day)


def latest(visit: Visit) -> Attempt | None:
    """The attempt that the player last opened or answered."""
    return quizzes.latest(visit.sql, visit.player.id)


def reopen(visit: Visit, attempt: Attempt) -> QuizState:
    """A puzzle that has closed gives way to today's."""
    if puzzle.has_closed(visit, attempt):
        attempt = puzzle.current(visit)
    cursor.turn_to_quiz(visit)
    attempt.touched_at = visit.wall
    quizzes.save(visit.sql, attempt)
    return state_of(visit, attempt)


def answer(visit: Visit, attempt: Attempt, move: Action) -> bool:
    """False unless it is a move in the open question."""
    if puzzle.has_closed(visit, attempt):
        return False
    state = state_of(visit, attempt)
    question = state.question
    if question is None or move not in question.moves:
        return False
    right = not shortfall(question.values(), move)
    attempt.answers.append(Answer(move, right))
    if right:
        today = visit.policy.day(visit.wall)
        spots.note_right(visit.sql, visit.player.id, question.game, [question.spot], today)
    else:
        progress.note_mistake(visit, visit.player.id, question, cost=0)
    if len(attempt.answers) == len(state.questions):
        _finish(visit, attempt)
    quizzes.save(visit.sql, attempt)
    return True


def state_of(visit: Visit, attempt: Attempt) -> QuizState:
    quiz = attempt.quiz
    _fill_in(visit, quiz)
    state = QuizState(attempt, [from_stored(code) for code in quiz.questions])
    if not attempt.finished:
        return state
    if quiz.kind == "puzzle":
        return state._replace(solved=puzzle.solved(visit, attempt))
    if quiz.kind == "lesson":
        return state._replace(course_progress=course.progress_in(visit, quiz.game))
    return state._replace(due=progress.due_count(visit, visit.player.id))


def _finish(visit: Visit, attempt: Attempt) -> None:
    quiz = attempt.quiz
    attempt.score = sum(each.right for each in attempt.answers)
    if quiz.kind == "puzzle":
        puzzle.finish(visit, attempt)
    elif quiz.kind == "lesson":
        course.note_done(visit, quiz.game, quiz.topic, skipped=False)


def _start(
    visit: Visit, kind: Kind, game: Game, topic: str, questions: list[Situation]
) -> QuizState:
    today = visit.policy.day(visit.wall)
    codes = [question.code for question in questions]
    quiz = quizzes.create(visit.sql, kind, game, topic, today, codes)
    return reopen(visit, Attempt(quiz, visit.player.id, answers=[]))


def _unfinished(visit: Visit, kind: Kind, game: Game, topic: str) -> Attempt | None:
    """One on this topic that is finished, or has no answer yet, is deleted to make way."""
    for attempt in quizzes.practice_of(visit.sql, visit.player.id, kind):
        if (attempt.quiz.game, attempt.quiz.topic) != (game, topic):
            continue
        if attempt.answers and not attempt.finished:
            return attempt
        quizzes.delete(visit.sql, attempt.quiz.id)
    return None


def _unlearnt(visit: Visit, game: Game) -> list[Situation]:
    return [from_stored(code) for code in spots.unlearnt(visit.sql, visit.player.id, game)]


def _fill_in(visit: Visit, quiz: quizzes.Quiz) -> None:
    """Deals the questions that a quiz from version 1 was carried over without."""
    if quiz.kind == "puzzle":
        puzzle.fill_in(visit, quiz)
    elif quiz.kind == "drill" and len(quiz.questions) < drills.HANDS:
        rules = from_stored(quiz.questions[0]).rules
        dealt = drills.drill(rules, quiz.topic, [], Random())
        quiz.questions += [each.code for each in dealt[len(quiz.questions) :]]
        quizzes.save_quiz(visit.sql, quiz)
