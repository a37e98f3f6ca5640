"""Quizzes, and each player's attempt at one."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from pydantic import TypeAdapter

from bot.engine.hand import Action
from bot.engine.rules import Game
from storage.database import Sql

Kind: TypeAlias = Literal["puzzle", "drill", "lesson", "review"]


@dataclass(slots=True)
class Quiz:
    id: int
    kind: Kind
    game: Game
    # A lesson's name, or what a drill is on.
    topic: str
    day: int
    # The codes of its situations.
    questions: list[str]
    # Of a puzzle: how many have finished it, and their right answers in all.
    finishers: int = 0
    right_answers: int = 0


class Answer(NamedTuple):
    """Stored by position: new fields go last."""

    # Version 1 did not keep it.
    move: Action | None
    right: bool


@dataclass(slots=True)
class Attempt:
    quiz: Quiz
    player_id: int
    answers: list[Answer]
    touched_at: float = 0.0
    # The right answers, once it is finished.
    score: int | None = None
    # Of a finished puzzle: the days in a row. It is 0 once the player has been forgotten.
    streak: int | None = None

    @property
    def finished(self) -> bool:
        return self.score is not None


_MOST_VISITORS = 500
_ANSWERS = TypeAdapter(list[Answer])
_QUIZ = "id, kind, game, topic, day, situations, finishers, right_answers"
_ATTEMPT = f"player_id, answers, touched_at, score, streak, {_QUIZ}"
# CROSS JOIN makes SQLite start from the player's own attempts, and not from everyone's quizzes.
_OF_PLAYER = "FROM attempts CROSS JOIN quizzes ON id = quiz_id WHERE player_id = ?"


def _quiz(row: Any) -> Quiz:
    quiz_id, kind, game, topic, day, situations, finishers, right_answers = row
    return Quiz(quiz_id, kind, game, topic, day, situations.split(), finishers, right_answers)


def _attempt(row: Any) -> Attempt:
    player_id, answers, touched_at, score, streak, *quiz = row
    given = _ANSWERS.validate_json(answers)
    return Attempt(_quiz(quiz), player_id, given, touched_at, score, streak)


def _first(sql: Sql, player_id: int, rest: str, *values: object) -> Attempt | None:
    query = f"SELECT {_ATTEMPT} {_OF_PLAYER} {rest} LIMIT 1"
    row = sql.execute(query, (player_id, *values)).fetchone()
    return _attempt(row) if row else None


def create(sql: Sql, kind: Kind, game: Game, topic: str, day: int, questions: list[str]) -> Quiz:
    query = "INSERT INTO quizzes (kind, game, topic, day, situations) VALUES (?, ?, ?, ?, ?)"
    quiz_id = sql.execute(query, (kind, game, topic, day, " ".join(questions))).lastrowid
    assert quiz_id
    return Quiz(quiz_id, kind, game, topic, day, questions)


def save_quiz(sql: Sql, quiz: Quiz) -> None:
    query = "UPDATE quizzes SET situations = ?, finishers = ?, right_answers = ? WHERE id = ?"
    sql.execute(query, (" ".join(quiz.questions), quiz.finishers, quiz.right_answers, quiz.id))


def puzzle_of(sql: Sql, day: int) -> Quiz | None:
    query = f"SELECT {_QUIZ} FROM quizzes WHERE kind = 'puzzle' AND day = ?"
    row = sql.execute(query, (day,)).fetchone()
    return _quiz(row) if row else None


def save(sql: Sql, attempt: Attempt) -> None:
    """It becomes the player's `latest`."""
    answers = _ANSWERS.dump_json(attempt.answers).decode()
    outcome = (attempt.touched_at, attempt.score, attempt.streak)
    query = "REPLACE INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?)"
    sql.execute(query, (attempt.quiz.id, attempt.player_id, answers, *outcome))


def save_streak(sql: Sql, attempt: Attempt) -> None:
    query = "UPDATE attempts SET streak = ? WHERE quiz_id = ? AND player_id = ?"
    sql.execute(query, (attempt.streak, attempt.quiz.id, attempt.player_id))


def attempt_at(sql: Sql, player_id: int, quiz_id: int) -> Attempt | None:
    return _first(sql, player_id, "AND quiz_id = ?", quiz_id)


def attempt_at_puzzle(sql: Sql, player_id: int, day: int) -> Attempt | None:
    puzzle = "SELECT id FROM quizzes WHERE kind = 'puzzle' AND day = ?"
    return _first(sql, player_id, f"AND quiz_id = ({puzzle})", day)


def latest(sql: Sql, player_id: int) -> Attempt | None:
    """The one that the player last opened or answered."""
    return _first(sql, player_id, "ORDER BY turn DESC")


def practice_of(sql: Sql, player_id: int, kind: Kind) -> list[Attempt]:
    """The latest first. A player has at most one for each game and topic."""
    query = f"SELECT {_ATTEMPT} {_OF_PLAYER} AND kind = ? ORDER BY turn DESC"
    return [_attempt(row) for row in sql.execute(query, (player_id, kind)).fetchall()]


def last_solved(sql: Sql, player_id: int, before_day: int) -> Attempt | None:
    """The latest puzzle that counts for a streak."""
    return _first(sql, player_id, "AND streak > 0 AND day < ? ORDER BY day DESC", before_day)


def count_perfect(sql: Sql, player_id: int, score: int) -> int:
    query = "SELECT count(*) FROM attempts WHERE player_id = ? AND streak > 0 AND score = ?"
    return int(sql.execute(query, (player_id, score)).fetchone()[0])


def members_who_played(sql: Sql, chat_id: int, puzzle_id: int, tournament_id: int) -> list[int]:
    """A group's latest visitors who solved this puzzle or played this tournament, best first."""
    latest = "SELECT player_id FROM visitors WHERE chat_id = ?1 ORDER BY seen_at DESC LIMIT ?4"
    query = f"""SELECT visitors.player_id FROM ({latest}) AS visitors
               LEFT JOIN attempts ON quiz_id = ?2 AND attempts.player_id = visitors.player_id
                   AND streak > 0
               LEFT JOIN entries ON tournament_id = ?3 AND entries.player_id = visitors.player_id
                   AND played > 0 AND NOT forgotten
               WHERE turn IS NOT NULL OR played IS NOT NULL
               ORDER BY attempts.score DESC, streak DESC, entries.score DESC, visitors.player_id"""
    rows = sql.execute(query, (chat_id, puzzle_id, tournament_id, _MOST_VISITORS))
    return [player_id for (player_id,) in rows]


def delete(sql: Sql, quiz_id: int) -> None:
    """One player's own quiz, with their attempt."""
    sql.execute("DELETE FROM attempts WHERE quiz_id = ?", (quiz_id,))
    sql.execute("DELETE FROM quizzes WHERE id = ?", (quiz_id,))


def forget(sql: Sql, player_id: int, today: int) -> None:
    """Today's puzzle keeps its marks, or being forgotten would give a second attempt."""
    own = sql.execute(f"SELECT id {_OF_PLAYER} AND kind != 'puzzle'", (player_id,)).fetchall()
    for (quiz_id,) in own:
        delete(sql, quiz_id)
    todays = "SELECT id FROM quizzes WHERE kind = 'puzzle' AND day = ?"
    query = f"DELETE FROM attempts WHERE player_id = ? AND quiz_id NOT IN ({todays})"
    sql.execute(query, (player_id, today))
    sql.execute("UPDATE attempts SET streak = 0 WHERE player_id = ?", (player_id,))
