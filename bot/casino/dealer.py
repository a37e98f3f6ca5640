"""The one way a table changes: the engine decides, the ledger follows, and it is saved."""

import secrets
from collections.abc import Callable

from bot.casino import gifts
from bot.casino.session import NOBODY, Session, Snapshot, Visit
from bot.casino.settlement import settle
from bot.engine import lifecycle
from bot.engine.projection import project
from bot.engine.refusal import Refusal
from bot.engine.table import Moment, Table
from storage import ledger, tables
from storage.tables import StoredTable

# With this many messages below it, a group's table is off a phone's screen.
SCROLLED_AWAY = 6


def new_seed() -> str:
    return secrets.token_hex(32)


def table_here(visit: Visit) -> StoredTable:
    if stored := visit.stored_table():
        return stored
    game = visit.settings.game
    table = Table(visit.place.group, visit.policy.terms(visit.settings, game), game, new_seed())
    return tables.create(visit.sql, visit.place, table)


def current_terms(session: Session, stored: StoredTable, table: Table) -> Table:
    terms = session.policy.terms(session.settings_of(stored.place.chat_id), table.game)
    return lifecycle.adopt(table, terms, session.now)


def change_table(
    session: Session,
    stored: StoredTable,
    change: Callable[[Table, Moment], Table | Refusal],
    actor: int = NOBODY,
) -> Refusal | None:
    before = stored.table
    involved = {
        player: session.known_player(player) for player in {*before.owners, actor} - {NOBODY}
    }
    held = {player: before.held(player) for player in involved}
    moment = Moment(
        session.now,
        stored.shown,
        new_seed(),
        {player.id: player.balance + held[player.id] for player in involved.values()},
        {player.id: player.phrase for player in involved.values()},
        stored.place.chat_id not in session.unreachable,
    )
    after = change(before, moment)
    if isinstance(after, Refusal):
        return after

    if after.number != before.number:
        after = settle(session, stored, after, held)
    for player in involved.values():
        if stake := after.held(player.id) - held[player.id]:
            key = (stored.id, before.number)
            ledger.transfer(session.sql, player, "stake", session.wall, -stake, stake, key)
    stored.table = current_terms(session, stored, after)

    revised = stored.table.revision != before.revision
    between_rounds = before.record is None and not after.closed
    if revised and between_rounds and stored.scrolled >= SCROLLED_AWAY:
        ask_for_new_message(session, stored, before.number, stored.table.revision)
    tables.save(session.sql, stored)
    if revised:
        show(session, stored)
    return None


def redraw(session: Session, stored: StoredTable) -> None:
    change_table(session, stored, lambda table, moment: table.revised(moment.now))


def ask_for_new_message(session: Session, stored: StoredTable, number: int, revision: int) -> bool:
    """False for a group that has had this round's one new message."""
    if stored.place.group and stored.repost_round == number:
        return False
    stored.repost, stored.repost_round, stored.repost_at = revision, number, session.now
    return True


def show(session: Session, stored: StoredTable) -> None:
    table, place = stored.table, stored.place
    settings = session.settings_of(place.chat_id)
    language, balance, gift = settings.language, 0, None
    if not place.group:
        owner = session.known_player(place.chat_id)
        language, balance = owner.language, owner.balance
        if gifts.cannot_pay(balance, table.terms.min_bet):
            gift = gifts.available(session, owner)
    view = project(table, place.chat_id, balance)
    named = {*view.owners, *(view.last.owners if view.last else ())}
    named.update(notice.player for notice in view.notices)
    session.snapshots.append(
        Snapshot(
            stored.id,
            place,
            view,
            language,
            session.policy.zone,
            {player: session.known_player(player).name for player in named},
            settings.hints,
            balance,
            gift,
            stored.message_id,
            stored.posted,
            stored.repost,
        )
    )
