"""The daily tournament, and the private list that it heads."""

from bot.casino.session import Session, Visit
from bot.casino.tournaments import entering
from bot.casino.tournaments.entering import Denied, Standings
from bot.engine import tournament as rules
from storage import tournament_entries, tournaments
from storage.tournament_entries import Entry
from storage.tournaments import Tournament

_LISTED = 8


def todays(session: Session) -> Tournament:
    """It is created when someone first looks for it, and keeps the rules of that moment."""
    today = session.policy.day(session.wall)
    if tournament := tournaments.of_day(session.sql, today):
        return tournament
    game = rules.game_of_day(today)
    midnight = session.policy.start_of(today + 1)
    token = entering.new_token()
    return tournaments.create(session.sql, token, game, rules.DAILY_ROUNDS, midnight, day=today)


def has_finished(session: Session, player_id: int) -> bool:
    """Whether they have nothing left to play in today's."""
    tournament = tournaments.of_day(session.sql, session.policy.day(session.wall))
    if tournament is None:
        return False
    entry = tournament_entries.find(session.sql, tournament.id, player_id)
    return entry is not None and entry.is_done(tournament.rounds)


def enter(visit: Visit) -> Standings | Denied | None:
    return entering.enter(visit, todays(visit).token)


def listed(visit: Visit) -> list[tuple[Tournament, Entry | None]]:
    """Today's tournament, the one that the player started, and those that they entered."""
    sql = visit.sql
    player = visit.player.id
    own = tournaments.running_for_friends(sql, player)
    entered = tournaments.of_player(sql, player, _LISTED)
    unique = {each.id: each for each in (todays(visit), own, *entered) if each}
    return [(each, tournament_entries.find(sql, each.id, player)) for each in unique.values()]
