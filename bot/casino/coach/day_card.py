"""How a group's members have done today, in the puzzle and in the daily tournament."""

from itertools import islice
from typing import NamedTuple

from bot.casino import eligibility
from bot.casino.session import Session
from bot.engine.rules import Game
from bot.engine.tournament import game_of_day
from storage import chats, quizzes, tournament_entries, tournaments
from storage.tournaments import Tournament

MOST_MEMBERS = 9


class Member(NamedTuple):
    player_id: int
    name: str
    # Whether each answer was right. Empty if they have not finished the puzzle.
    marks: list[bool]
    streak: int
    place: int | None


class DayCard(NamedTuple):
    day: int
    game: Game
    members: list[Member]
    has_more: bool


def day_card(session: Session, chat_id: int) -> DayCard:
    sql = session.sql
    today = session.policy.day(session.wall)
    group_id = chats.present_id(sql, chat_id)
    puzzle = quizzes.puzzle_of(sql, today)
    daily = tournaments.of_day(sql, today)
    played = quizzes.members_who_played(
        sql, group_id, puzzle_id=puzzle.id if puzzle else 0, tournament_id=daily.id if daily else 0
    )
    shown = (each for each in played if _may_be_shown(session, each, group_id))
    best = list(islice(shown, MOST_MEMBERS + 1))
    return DayCard(
        day=today,
        game=game_of_day(today),
        members=[_member(session, each, today, daily) for each in best[:MOST_MEMBERS]],
        has_more=len(best) > MOST_MEMBERS,
    )


def _may_be_shown(session: Session, player_id: int, group_id: int) -> bool:
    hidden = session.known_player(player_id).unlisted
    return not hidden and eligibility.refusal(session, player_id, group_id) is None


def _member(session: Session, player_id: int, today: int, daily: Tournament | None) -> Member:
    member = Member(player_id, session.known_player(player_id).name, [], streak=0, place=None)
    attempt = quizzes.attempt_at_puzzle(session.sql, player_id, today)
    if attempt and attempt.streak:
        marks = [answer.right for answer in attempt.answers]
        member = member._replace(marks=marks, streak=attempt.streak)
    entry = tournament_entries.find(session.sql, daily.id, player_id) if daily else None
    if daily and entry and not entry.forgotten:
        place = tournament_entries.place_of(session.sql, daily, entry, session.wall)
        member = member._replace(place=place)
    return member
