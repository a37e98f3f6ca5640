"""What the rest of the casino tells the coach, and asks of it."""

from collections import defaultdict
from typing import NamedTuple

from bot.casino import streaks
from bot.casino.session import Session
from bot.engine.record import Manner
from bot.engine.rules import Game
from bot.strategy import drills
from bot.strategy.review import Verdict, shortfall
from bot.strategy.situation import Situation, kind_and_dealer, situation_at
from storage import lessons, quizzes, spots
from storage.history import PlayedRound

_COSTLY_KINDS = 3


class PuzzleRecord(NamedTuple):
    streak: int
    perfect: int


def note_round(session: Session, played: PlayedRound, verdicts: list[Verdict]) -> None:
    """A mistake becomes due for review, and a right move with no hint counts as a right answer."""
    player_id = played.player_id
    game = played.round.record.game
    made = [verdict for verdict in verdicts if verdict.move.manner is not Manner.FORCED]
    mistakes = [verdict for verdict in made if verdict.better]
    if played.mistakes is not None:
        # An earlier version noted this round's mistakes, but not what they cost.
        for verdict in mistakes:
            spot = _situation(verdict).spot
            spots.add_cost(session.sql, player_id, game, spot, verdict.cost_in_bets)
        return
    own = [verdict for verdict in made if verdict.move.manner is Manner.OWN]
    right = {_situation(verdict).spot for verdict in own if not verdict.better}
    if right:
        spots.note_right(session.sql, player_id, game, right, _today(session))
    for verdict in mistakes:
        situation = _situation(verdict)
        alone = situation._replace(seen=())
        assert verdict.better
        # A review shows no other cards, and must not contradict advice that depended on them.
        if alone == situation or not shortfall(alone.values(), verdict.better):
            note_mistake(session, player_id, alone, verdict.cost_in_bets)


def note_mistake(session: Session, player_id: int, situation: Situation, cost: float) -> None:
    mistake = spots.Mistake(situation.game, situation.spot, situation.code)
    spots.note_mistake(session.sql, player_id, mistake, _today(session), cost)


def due_count(session: Session, player_id: int) -> int:
    """How many mistakes are due for review, in all games."""
    return spots.count_due(session.sql, player_id, _today(session))


def costly_kinds(session: Session, player_id: int) -> list[tuple[Game, str]]:
    """The kinds of hand whose mistakes have cost most at tables. Practice costs nothing."""
    costs: defaultdict[tuple[Game, str], float] = defaultdict(float)
    for game, spot, cost in spots.costs(session.sql, player_id):
        kind, _ = kind_and_dealer(spot)
        costs[game, kind] += cost
    return sorted(costs, key=costs.__getitem__, reverse=True)[:_COSTLY_KINDS]


def puzzle_record(session: Session, player_id: int) -> PuzzleRecord:
    today = _today(session)
    last = quizzes.last_solved(session.sql, player_id, before_day=today + 1)
    if last is None:
        return PuzzleRecord(streak=0, perfect=0)
    return PuzzleRecord(
        streak=streaks.standing(last.streak or 0, last.quiz.day, today),
        perfect=quizzes.count_perfect(session.sql, player_id, drills.HANDS),
    )


def has_solved_todays_puzzle(session: Session, player_id: int) -> bool:
    attempt = quizzes.attempt_at_puzzle(session.sql, player_id, _today(session))
    return attempt is not None and attempt.finished


def forget(session: Session, player_id: int) -> None:
    quizzes.forget(session.sql, player_id, _today(session))
    spots.forget(session.sql, player_id)
    lessons.forget(session.sql, player_id)


def _situation(verdict: Verdict) -> Situation:
    move = verdict.move
    return situation_at(verdict.felt, move.box, short_of_chips=move.short_of_chips)


def _today(session: Session) -> int:
    return session.policy.day(session.wall)
