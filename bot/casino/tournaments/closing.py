"""Ending a tournament, in steps small enough to hold up nobody's press."""

import math
from typing import NamedTuple

from bot.casino import eligibility
from bot.casino.players import achievements
from bot.casino.session import Session
from bot.casino.table.apply import Show, change_table, show
from bot.casino.tournaments.entering import Standings
from bot.engine import tournament as rules
from bot.engine.rules import Halves
from bot.engine.table import lifecycle
from storage import ledger, tables, tournament_entries, tournaments
from storage.players import Player
from storage.tables import Place
from storage.tournament_entries import Entry, Ranked
from storage.tournaments import Tournament

_ENTRIES_AT_ONCE = 40
# A podium that could not be posted for this long is given up.
_PODIUM_SECONDS = 24 * 60 * 60


class Letter(NamedTuple):
    """An invitation, or with `standings.own` the player's place."""

    player: Player
    standings: Standings


def unfinished(session: Session) -> list[Tournament]:
    return tournaments.unfinished(session.sql)


def begin(session: Session, tournament_id: int, by: float = math.inf) -> None:
    """Start closing, unless the deadline has meanwhile moved past `by`."""
    tournament = tournaments.by_id(session.sql, tournament_id)
    if tournament and tournament.state == "open" and tournament.ends_at <= by:
        tournament.state = "closing"
        tournament.cursor = 0
        tournament.ends_at = min(tournament.ends_at, session.wall)
        tournaments.save(session.sql, tournament)


def settle_some(session: Session, tournament_id: int) -> bool:
    """Whether any entries are left. Each step pays in the transaction that marks it as done."""
    sql = session.sql
    tournament = tournaments.by_id(session.sql, tournament_id)
    if tournament is None or tournament.state != "closing":
        return False
    batch = tournament_entries.after(sql, tournament.id, tournament.cursor, _ENTRIES_AT_ONCE)
    for entry in batch:
        _settle(session, tournament, entry)
    if batch:
        tournament.cursor = batch[-1].player_id
    else:
        tournament.state = "closed"
        _award(session, tournament)
        tournament.cursor = 0
        tournament.revision += 1
        tournament.repost = tournament.revision
    tournaments.save(sql, tournament)
    return bool(batch)


def take_letter(session: Session, tournament_id: int) -> Letter | None:
    """The next player to invite, or to tell their place."""
    sql = session.sql
    tournament = tournaments.by_id(session.sql, tournament_id)
    assert tournament
    letter = None
    follower = tournament.state == "open" and tournaments.next_follower(
        sql, tournament.chat_id, tournament.cursor
    )
    if follower:
        tournament.cursor = follower
        letter = Letter(session.known_player(follower), Standings(tournament, [], 0))
    elif tournament.state == "closed":
        for entry in tournament_entries.after(sql, tournament.id, tournament.cursor, 1):
            if stored := tables.at(sql, Place(entry.player_id, slot=tournament.id)):
                tables.delete(sql, stored.id)
                if stored.shown < stored.table.revision:
                    # Redrawing the table is a message too, so the letter waits for the next turn.
                    show(session, stored)
                    return None
            place = tournament_entries.place_of(sql, tournament, entry, session.wall)
            own = Ranked(place or 0, entry, "")
            tournament.cursor = entry.player_id
            letter = Letter(
                session.known_player(entry.player_id), Standings(tournament, [], 0, own)
            )
        if not letter and not _podium_owed(session, tournament):
            tournament.state = "over"
    tournaments.save(sql, tournament)
    return letter


def with_letters(session: Session) -> list[int]:
    """The tournaments for which `take_letter` has anything to do."""

    def has_work(tournament: Tournament) -> bool:
        if tournament.state == "open":
            return bool(
                tournaments.next_follower(session.sql, tournament.chat_id, tournament.cursor)
            )
        untold = tournament_entries.after(session.sql, tournament.id, tournament.cursor, 1)
        return tournament.state == "closed" and (
            bool(untold) or not _podium_owed(session, tournament)
        )

    return [
        tournament.id for tournament in tournaments.unfinished(session.sql) if has_work(tournament)
    ]


def _podium_owed(session: Session, tournament: Tournament) -> bool:
    owed = tournament.chat_id and tournament.shown < tournament.revision
    return bool(owed) and session.wall < tournament.ends_at + _PODIUM_SECONDS


def _settle(session: Session, tournament: Tournament, entry: Entry) -> None:
    sql = session.sql
    player_id = entry.player_id
    # Redrawing every idle table of the daily tournament would double its mail.
    stored = (
        tables.at(sql, Place(player_id, slot=tournament.id))
        if entry.escrow or not tournament.day
        else None
    )
    if stored and not stored.table.closed:
        change_table(session, stored, lifecycle.close, how=Show.LATER)
        entry = tournament_entries.find(sql, tournament.id, player_id) or entry
    # From here on the results stand, whoever comes or goes.
    excluded = eligibility.refusal(session, player_id, tournament.chat_id) is not None
    if excluded != entry.excluded:
        entry.excluded = excluded
        tournament_entries.save(sql, entry)
    if entry.played >= tournament.rounds and not entry.excluded:
        _pay(session, tournament, entry, rules.finishers_prize(session.policy.daily_bonus))


def _award(session: Session, tournament: Tournament) -> None:
    sql = session.sql
    day = tournament.day or session.policy.day(session.wall)
    finishers = tournament_entries.count_finishers(sql, tournament.id)
    podium = tournament_entries.leaders(sql, tournament, len(rules.PRIZE_MULTIPLES), session.wall)
    for place, score in {ranked.place: ranked.entry.score for ranked in podium}.items():
        tied = tournament_entries.with_score(sql, tournament.id, score)
        prize = rules.prize(place, len(tied), session.policy.daily_bonus, finishers)
        for entry in tied if prize else ():
            _pay(session, tournament, entry, prize)
            player = session.known_player(entry.player_id)
            if place == len(tied) == 1 and player.trophy_day < day:
                player.trophies += 1
                player.trophy_day = day
                tournament.trophy = True
                achievements.award_all_tiers(session, player)


def _pay(session: Session, tournament: Tournament, entry: Entry, prize: Halves) -> None:
    """Only the daily tournament pays, since anyone can start the others."""
    if tournament.day and prize:
        entry.prize += prize
        tournament_entries.save(session.sql, entry)
        player = session.known_player(entry.player_id)
        ledger.transfer(session.sql, player, "prize", session.wall, prize, 0, (None, tournament.id))
