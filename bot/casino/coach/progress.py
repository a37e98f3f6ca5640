"""What the rest of the casino tells the coach, and asks of it."""

from collections import defaultdict

from bot.casino.session import Session
from bot.engine.rules import Game
from bot.strategy import drills
from bot.strategy.review import Verdict
from storage import puzzles, weak_spots
from storage.history import PlayedRound
from storage.puzzles import PuzzleRecord

# A mistake takes this many right answers in a drill to wear off.
MISTAKE_WEIGHT = 2
_COSTLY_KINDS = 3


def note_round(session: Session, played: PlayedRound, verdicts: list[Verdict]) -> None:
    # An earlier version's review has weighed its mistakes already.
    weight = MISTAKE_WEIGHT if played.mistakes is None else 0
    game = played.round.record.game
    for verdict in verdicts:
        spot = drills.spot_of(verdict.felt, verdict.move.box)
        if verdict.better and spot:
            weak_spots.weigh_spot(
                session.sql, played.player_id, game, spot, weight, verdict.cost_in_bets
            )


def costly_kinds(session: Session, player_id: int) -> list[tuple[Game, str]]:
    """The kinds of hand whose mistakes have cost most."""
    costs: defaultdict[tuple[Game, str], float] = defaultdict(float)
    for game, spot, cost in weak_spots.spot_costs(session.sql, player_id):
        costs[game, drills.kind_of(spot)] += cost
    return sorted(costs, key=costs.__getitem__, reverse=True)[:_COSTLY_KINDS]


def puzzle_record(session: Session, player_id: int) -> PuzzleRecord:
    return puzzles.record_of(session.sql, player_id, session.policy.day(session.wall))


def has_solved_todays_puzzle(session: Session, player_id: int) -> bool:
    marks = puzzles.marks(session.sql, player_id, session.policy.day(session.wall))
    return len(marks) >= drills.HANDS


def forget(session: Session, player_id: int) -> None:
    puzzles.forget(session.sql, player_id, session.policy.day(session.wall))
    weak_spots.forget(session.sql, player_id)
