"""Starting a tournament, entering it, and its standings. `closing` ends it."""

import secrets
from enum import Enum
from typing import NamedTuple

from bot.casino import eligibility
from bot.casino.session import Session, Visit
from bot.casino.snapshot import Closure
from bot.casino.table.apply import Show, new_seed, redraw
from bot.engine import tournament as rules
from bot.engine.refusal import Refusal
from bot.engine.rules import Game
from bot.engine.table.state import Table
from storage import chats, pending_deletes, tables, tournament_entries, tournaments
from storage.tables import Place
from storage.tournament_entries import Entry, Ranked
from storage.tournaments import Tournament

MINUTES = (15, 60, 24 * 60)
_LEADERS = 15
# How often /tournament may bring a group's standings down.
_CALL_SECONDS = 20


class Setup(NamedTuple):
    game: Game
    rounds: int = rules.DEFAULT_ROUNDS
    minutes: int = 60


class Denied(Enum):
    """A value is its message's key in the catalog."""

    UNKNOWN = "tournament-unknown"
    ENDED = "tournament-ended"
    RUNNING = "tournament-running"
    BARRED = "tournament-barred"
    ADMINS_ONLY = "tournament-admins-only"
    CLOSED = "tournament-chat-closed"
    NOT_YOURS = "tournament-not-yours"


class Standings(NamedTuple):
    tournament: Tournament
    leaders: list[Ranked]
    entrants: int
    own: Ranked | None = None


def standings(session: Session, tournament: Tournament, player_id: int = 0) -> Standings:
    sql = session.sql
    entry = session.find_entry(tournament.id, player_id)
    own = Ranked(_place(session, tournament, entry), entry, "") if entry else None
    leaders = tournament_entries.leaders(sql, tournament, _LEADERS, session.wall)
    return Standings(tournament, leaders, tournament_entries.count(sql, tournament.id), own)


def _place(session: Session, tournament: Tournament, entry: Entry) -> int:
    return tournament_entries.place_of(session.sql, tournament, entry, session.wall) or 0


def closure(visit: Visit) -> Closure | None:
    """Why no tournament may start here."""
    found = eligibility.closure(visit, visit.place.chat_id)
    return found if found and found.reason is not Refusal.TOURNAMENTS_ONLY else None


def start(
    visit: Visit, setup: Setup, message_id: int | None, *, admin: bool
) -> Tournament | Denied:
    """`message_id` is the set-up message, which the standings replace."""
    sql = visit.sql
    group_id = visit.place.group_id
    player = visit.player.id
    if closure(visit):
        return Denied.CLOSED
    if group_id and visit.settings.tournaments_locked and not admin:
        return Denied.ADMINS_ONLY
    if eligibility.refusal(visit, player, group_id or 0):
        return Denied.BARRED
    if group_id:
        running = tournaments.running(sql, group_id)
    else:
        running = tournaments.running_for_friends(sql, player)
    if running:
        return Denied.RUNNING
    ends_at = visit.wall + setup.minutes * 60
    place = visit.place if group_id else None
    tournament = tournaments.create(
        sql, new_token(), setup.game, setup.rounds, ends_at, starter=player, place=place
    )
    if group_id and message_id:
        tournament.message_id = message_id
        tournament.repost = tournament.revision
        tournament.called_at = visit.now
        pending_deletes.remove(sql, [(group_id, message_id)])
        tournaments.save(sql, tournament)
    return tournament


def running_here(visit: Visit) -> Tournament | None:
    return tournaments.running(visit.sql, visit.place.chat_id)


def starter_of(session: Session, tournament_id: int) -> int | None:
    tournament = tournaments.by_id(session.sql, tournament_id)
    return tournament.starter if tournament else None


def call_down(visit: Visit, tournament: Tournament) -> bool:
    """False if the standings stay, because they have only just come."""
    if (
        0 <= visit.now - tournament.called_at < _CALL_SECONDS
        and tournament.repost <= tournament.shown
    ):
        return False
    tournament.revision += 1
    tournament.repost = tournament.revision
    tournament.called_at = visit.now
    tournaments.save(visit.sql, tournament)
    return True


def enter(visit: Visit, token: str) -> Standings | Denied | None:
    """Opens the entrant's table; gives the standings instead once there is nothing to play."""
    sql = visit.sql
    player = visit.player
    tournament = tournaments.by_token(sql, token)
    if tournament is None:
        return Denied.UNKNOWN
    entry = visit.find_entry(tournament.id, player.id)
    if tournament.state != "open":
        return standings(visit, tournament, player.id) if entry else Denied.ENDED
    if eligibility.refusal(visit, player.id, tournament.chat_id):
        return Denied.BARRED
    if entry is None:
        entry = Entry(tournament.id, player.id, rules.START_STACK)
        tournament_entries.save(sql, entry)
        tournaments.note_change(sql, tournament.id)
    if entry.is_done(tournament.rounds):
        return standings(visit, tournament, player.id)
    place = Place(player.id, slot=tournament.id)
    terms = rules.terms(tournament.game, visit.policy.turn_seconds, tournament.max_bet)
    fresh = Table(
        group=False, terms=terms, game=tournament.game, seed=new_seed(), number=entry.played + 1
    )
    stored = tables.at(sql, place) or tables.create(sql, place, fresh)
    visit.turn_to(tournament.id)
    redraw(visit, stored, Show.ANEW)
    return None


def view(visit: Visit, tournament_id: int) -> Standings | Denied:
    """Standings carry the link, so a tournament is shown only to those who are part of it."""
    tournament = visit.find_tournament(tournament_id)
    player = visit.player.id
    entered = visit.find_entry(tournament_id, player)
    if tournament and (tournament.day or tournament.starter == player or entered):
        return standings(visit, tournament, player)
    return Denied.UNKNOWN


def closable(visit: Visit, tournament_id: int, *, admin: bool) -> Tournament | Denied:
    tournament = visit.find_tournament(tournament_id)
    if tournament is None or tournament.state != "open":
        return Denied.ENDED
    own_group = admin and tournament.chat_id == visit.place.group_id
    starter = tournament.starter == visit.player.id
    if (
        starter
        and not own_group
        and eligibility.refusal(visit, tournament.starter, tournament.chat_id)
    ):
        return Denied.BARRED
    return tournament if own_group or starter else Denied.NOT_YOURS


def follow(visit: Visit) -> bool:
    """Toggles invitations to this group's tournaments, and gives whether they are now on."""
    chat_id = visit.place.chat_id
    player = visit.player.id
    wanted = tournaments.next_follower(visit.sql, chat_id, player - 1) != player
    tournaments.set_following(visit.sql, chat_id, player, wanted=wanted)
    return wanted


def unfollow(visit: Visit, chat_id: int) -> None:
    group_id = chats.present_id(visit.sql, chat_id)
    tournaments.set_following(visit.sql, group_id, visit.player.id, wanted=False)


def in_group(session: Session, tournament: Tournament) -> tuple[Standings, str | None]:
    """Its standings, and the language that its group reads them in."""
    return standings(session, tournament), session.policy.language_in(
        session.settings_of(tournament.chat_id)
    )


def note_shown(session: Session, drawn: Tournament, message_id: int) -> int | None:
    """Gives the standings' earlier message, if a new one has taken its place."""
    tournament = tournaments.by_id(session.sql, drawn.id)
    if tournament is None or tournament.chat_id != drawn.chat_id:
        return None
    old = tournament.message_id
    tournament.message_id = message_id
    tournament.shown = max(tournament.shown, drawn.revision)
    tournaments.save(session.sql, tournament)
    return None if old == message_id else old


def new_token() -> str:
    return secrets.token_hex(8)
