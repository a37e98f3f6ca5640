"""The one way a table changes: the engine decides, the ledger follows, and it is saved."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from bot.casino import gifts
from bot.casino.posting import SCROLLED_AWAY as SCROLLED_AWAY
from bot.casino.posting import is_buried
from bot.casino.session import NOBODY, Session, Snapshot, Visit
from bot.casino.settlement import settle
from bot.engine import betting, lifecycle
from bot.engine.projection import project
from bot.engine.refusal import Refusal
from bot.engine.table import Moment, News, Table
from storage import ledger, tables
from storage.tables import Place, StoredTable


def new_seed() -> str:
    return secrets.token_hex(32)


def table_here(visit: Visit) -> StoredTable:
    if stored := visit.stored_table():
        return stored
    game = visit.settings.game
    table = Table(visit.place.group, visit.policy.terms(visit.settings, game), game, new_seed())
    stored = tables.create(visit.sql, visit.place, table)
    stored.thread_id = visit.origin.thread_id
    return stored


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
    if refusal := _apply(session, stored, change, actor):
        return refusal
    if stored.table.number != before.number and stored.table.queue:
        _apply(session, stored, betting.seat_the_queue, NOBODY)
    after = stored.table
    if after.revision != before.revision and _should_move(session, stored, before):
        ask_for_new_message(session, stored, after.number, after.revision)
    tables.save(session.sql, stored)
    if after.revision != before.revision:
        show(session, stored)
    return None


def _apply(
    session: Session,
    stored: StoredTable,
    change: Callable[[Table, Moment], Table | Refusal],
    actor: int,
) -> Refusal | None:
    before = stored.table
    ids = {*before.owners, *[entry.player for entry in before.queue], actor} - {NOBODY}
    involved = [session.known_player(player) for player in ids]
    held = {player: before.held(player) for player in ids}
    moment = Moment(
        session.now,
        stored.shown,
        new_seed(),
        {player.id: player.balance + held[player.id] for player in involved},
        {player.id: player.phrase for player in involved},
        stored.place.chat_id not in session.unreachable,
    )
    after = change(before, moment)
    if isinstance(after, Refusal):
        return after

    if after.number != before.number:
        after = settle(session, stored, after, held)
    elif after.record and not before.record:
        after = replace(after, hints=session.settings_of(stored.place.chat_id).hints)
    for player in involved:
        if stake := after.held(player.id) - held[player.id]:
            key = (stored.id, before.number)
            ledger.transfer(session.sql, player, "stake", session.wall, -stake, stake, key)
    stored.table = current_terms(session, stored, after)
    return None


def _should_move(session: Session, stored: StoredTable, before: Table) -> bool:
    after = stored.table
    if not after.group or after.closed:
        return False
    # Only a new message makes a mention heard.
    if any(notice.news is News.SEATED for notice in set(after.notices) - set(before.notices)):
        return True
    all_must_look = after.opened != before.opened or (bool(after.owners) and not before.owners)
    return all_must_look and is_buried(stored, session.now, session.policy.sees_chatter)


def redraw(session: Session, stored: StoredTable) -> None:
    change_table(session, stored, lambda table, moment: table.revised(moment.now))


def redraw_own_table(session: Session, player_id: int) -> None:
    """A private table shows its owner's wallet."""
    if (stored := tables.at(session.sql, Place(player_id))) and stored.message_id:
        redraw(session, stored)


def ask_for_new_message(session: Session, stored: StoredTable, number: int, revision: int) -> bool:
    """Post the table anew from this revision on. It costs the same one write as an edit."""
    stored.repost, stored.repost_round = revision, number
    return True


def hints_on(session: Session, stored: StoredTable) -> bool:
    """A round keeps the setting that it was dealt with."""
    if stored.table.record and stored.table.hints is not None:
        return stored.table.hints
    return session.settings_of(stored.place.chat_id).hints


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
    named.update(view.queue, [notice.player for notice in view.notices])
    session.snapshots.append(
        Snapshot(
            stored.id,
            place,
            view,
            language,
            session.policy.zone,
            {player: session.known_player(player).name for player in named},
            hints_on(session, stored),
            balance,
            gift,
            stored.message_id,
            stored.posted,
            stored.repost,
            thread_id=stored.thread_id,
        )
    )
