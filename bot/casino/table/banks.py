"""Where a table's chips come from: wallets, or a tournament's stack. A table does not know."""

from dataclasses import dataclass, replace
from typing import Protocol

from typing_extensions import override

from bot.casino import eligibility
from bot.casino.players import achievements, free_chips
from bot.casino.session import Session
from bot.casino.snapshot import Contest, Gift
from bot.casino.table import settlement
from bot.engine import tournament as rules
from bot.engine.hand import Action
from bot.engine.refusal import Refusal
from bot.engine.rules import Halves
from bot.engine.table.state import Standing, Table, Terms, Verb
from storage import ledger, tournament_entries, tournaments
from storage.tables import StoredTable


class Bank(Protocol):
    def terms(self, table: Table) -> Terms:
        """What the next bet is placed under."""

    def is_open(self) -> bool:
        """Whether another round may be dealt."""

    def allows_hints(self) -> bool: ...

    def spare(self, player: int) -> Halves: ...

    def gift(self, player: int) -> Gift | None:
        """What someone who cannot pay may claim."""

    def next_gift_at(self, player: int) -> float:
        """For someone who has nothing to claim now; 0 if nothing will come."""

    def offers(self, verb: Verb | Action) -> bool: ...

    def refusal(self, player: int) -> Refusal | None:
        """Why this player may not bet here."""

    def stake(self, player: int, amount: Halves, number: int) -> None:
        """Hold this much more for a round, or less."""

    def settle(self, table: Table, escrows: dict[int, Halves]) -> Table:
        """Pay the round that has just finished, and record it. `escrows` is emptied."""

    def contest(self) -> Contest | None: ...


@dataclass
class _Wallets(Bank):
    _session: Session
    _stored: StoredTable

    @override
    def terms(self, table: Table) -> Terms:
        session = self._session
        return session.policy.terms(session.settings_of(self._stored.place.chat_id), table.game)

    @override
    def is_open(self) -> bool:
        return not eligibility.closure(self._session, self._stored.place.chat_id)

    @override
    def allows_hints(self) -> bool:
        return self._session.settings_of(self._stored.place.chat_id).hints

    @override
    def spare(self, player: int) -> Halves:
        found = self._session.find_player(player)
        return found.balance if found else 0

    @override
    def gift(self, player: int) -> Gift | None:
        return free_chips.available(self._session, self._session.known_player(player))

    @override
    def next_gift_at(self, player: int) -> float:
        return free_chips.next_chips_at(self._session, self._session.known_player(player))

    @override
    def refusal(self, player: int) -> Refusal | None:
        session = self._session
        chat_id = self._stored.place.chat_id
        closure = eligibility.closure(session, chat_id)
        return closure.reason if closure else eligibility.refusal(session, player, chat_id)

    @override
    def stake(self, player: int, amount: Halves, number: int) -> None:
        session = self._session
        key = (self._stored.id, number)
        owner = session.known_player(player)
        ledger.transfer(session.sql, owner, "stake", session.wall, -amount, amount, key)

    @override
    def settle(self, table: Table, escrows: dict[int, Halves]) -> Table:
        return settlement.settle(self._session, self._stored, table, escrows)

    @override
    def offers(self, verb: Verb | Action) -> bool:
        return True

    @override
    def contest(self) -> None:
        return None


class _Stack(Bank):
    """One entrant's tournament chips."""

    def __init__(self, session: Session, stored: StoredTable, tournament_id: int) -> None:
        self._session = session
        self._stored = stored
        found = session.find_tournament(tournament_id)
        entry = session.find_entry(tournament_id, stored.place.chat_id)
        assert found and entry
        self._tournament = found
        self._entry = entry

    @override
    def terms(self, table: Table) -> Terms:
        tournament = self._tournament
        return rules.terms(tournament.game, table.terms.turn_seconds, tournament.max_bet)

    @override
    def is_open(self) -> bool:
        return self._tournament.state == "open"

    @override
    def spare(self, player: int) -> Halves:
        return self._entry.stack

    @override
    def allows_hints(self) -> bool:
        return False

    @override
    def gift(self, player: int) -> None:
        return None

    @override
    def next_gift_at(self, player: int) -> float:
        return 0

    @override
    def offers(self, verb: Verb | Action) -> bool:
        return self.is_open() and verb not in (Verb.GAME, Verb.GIFT)

    @override
    def refusal(self, player: int) -> Refusal | None:
        reason = eligibility.refusal(self._session, player, self._tournament.chat_id)
        return reason if self.is_open() else Refusal.TABLE_CLOSED

    @override
    def stake(self, player: int, amount: Halves, number: int) -> None:
        self._entry.stack -= amount
        self._entry.escrow += amount
        tournament_entries.save(self._session.sql, self._entry)

    @override
    def settle(self, table: Table, escrows: dict[int, Halves]) -> Table:
        session = self._session
        entry = self._entry
        rounds = self._tournament.rounds
        assert table.last
        shares = settlement.shares_of(table.last)
        (share,) = shares
        entry.stack += entry.escrow + share.net
        entry.escrow = 0
        escrows[share.player] = 0
        entry.played += 1
        entry.score = rules.score(entry.stack, entry.played, rounds)
        entry.trail += f" {entry.stack}"
        (played,) = settlement.enter_in_history(session, self._stored, table.last, shares)
        judged = settlement.judge(session, played, self._tournament.chat_id)
        entry.decisions += judged.decisions
        entry.correct += judged.correct
        tournament_entries.save(session.sql, entry)
        if self._tournament.chat_id:
            tournaments.note_change(session.sql, entry.tournament_id)
        earned = judged.achievements
        if entry.played >= rounds:
            earned += achievements.award_all_tiers(session, session.known_player(share.player))
        result = table.last._replace(standings=(Standing(share.player, entry.stack, earned),))
        over = entry.is_done(rounds) or not self.is_open()
        return replace(table, last=result, closed=over)

    @override
    def contest(self) -> Contest:
        sql = self._session.sql
        entry = self._entry
        tournament = self._tournament
        now = self._session.wall
        place = tournament_entries.place_of(sql, tournament, entry, now)
        behind = 0
        if place and place > 1:
            (leader,) = tournament_entries.leaders(sql, tournament, 1, now)
            behind = max(leader.entry.chips - entry.chips, 0)
        return Contest(
            tournament_id=tournament.id,
            played=entry.played,
            rounds=tournament.rounds,
            place=place,
            behind_leader=behind,
            ends_at=tournament.ends_at,
            open=self.is_open(),
        )


def bank_of(session: Session, stored: StoredTable) -> Bank:
    if stored.tournament_id:
        return _Stack(session, stored, stored.tournament_id)
    return _Wallets(session, stored)
