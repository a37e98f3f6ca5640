"""The one way to change a table: ask the engine, move the chips, then save it and show it."""

import secrets
from enum import Enum, auto
from functools import partial

from bot.casino import eligibility
from bot.casino.players.rankings import best_of_last_week
from bot.casino.session import NOBODY, Session, Visit
from bot.casino.table import message_position, tips
from bot.casino.table.banks import bank_of
from bot.casino.table.message_position import is_buried, post_anew
from bot.casino.table.snapshots import snapshot_of
from bot.engine.refusal import Refusal
from bot.engine.rules import Game
from bot.engine.table import betting, lifecycle
from bot.engine.table.copying import replace
from bot.engine.table.state import Moment, News, Table
from bot.engine.table.step import Change, Step, apply
from storage import tables
from storage.tables import Place, StoredTable

# Timers and the calendar follow different clocks, and the timer must not be the earlier.
_CLOCKS_APART_SECONDS = 1
_CROWNS = (News.CHAMPION, News.TOP_WINNER)


class Show(Enum):
    """How a change reaches the chat."""

    IN_PLACE = auto()
    # In a new message, at the bottom of the chat.
    ANEW = auto()
    # When `show` is next called for the table.
    LATER = auto()
    # The message stays as it is, and its buttons are stale.
    NEVER = auto()


def new_seed() -> str:
    return secrets.token_hex(32)


def table_here(visit: Visit, game: Game | None = None, language: str | None = None) -> StoredTable:
    """A table that does not exist yet takes this game and language, or else its chat's."""
    if stored := visit.stored_table():
        return stored
    terms = visit.policy.terms(visit.settings, game or visit.settings.game)
    table = Table(visit.place.group, terms, terms.game, new_seed(), language=language)
    stored = tables.create(visit.sql, visit.place, betting.fit_chips(table, visit.player.balance))
    message_position.join_thread(stored, visit.origin.thread_id)
    return visit.note_visit(stored)


def current_terms(session: Session, stored: StoredTable, table: Table) -> Table:
    return lifecycle.adopt(table, bank_of(session, stored).terms(table), session.now)


def change_table(
    session: Session,
    stored: StoredTable,
    change: Change,
    actor: int = NOBODY,
    how: Show = Show.IN_PLACE,
) -> Refusal | None:
    step = step_table(session, stored, change, actor, how)
    return step if isinstance(step, Refusal) else None


def step_table(
    session: Session,
    stored: StoredTable,
    change: Change,
    actor: int,
    how: Show,
) -> Step | Refusal:
    """Apply a change with all that follows from it, and say what it did."""
    revision = stored.table.revision
    was_closed = stored.table.closed
    step = _apply(session, stored, change, actor)
    if isinstance(step, Refusal):
        return step
    seated = step.seated_from_queue
    if step.finished and stored.table.queue:
        seating = _apply(session, stored, betting.seat_the_queue, NOBODY)
        seated |= isinstance(seating, Step) and seating.seated_from_queue
    reopened = was_closed and not stored.table.closed
    if stored.owner and how is Show.ANEW:
        post_anew(stored, stored.table.revision)
    elif stored.place.group_id and not stored.table.closed:
        _follow_the_chat(
            session, stored, step, reopened=reopened, called=seated or how is Show.ANEW
        )
    elif stored.place.group_id and not (stored.message_id or step.finished):
        # That a table is closed is not worth a new message.
        how = Show.NEVER
    if reopened:
        stored.table = lifecycle.begin_evening(stored.table)
    if how is Show.NEVER:
        message_position.skip_drawing(stored)
    elif step.revised and not stored.table.closed:
        _name_last_weeks_best(session, stored)
    # A change that draws nothing must not cancel a wake-up whose hour has come.
    waking = 0 < stored.table.hours_change_at < session.now + 2 * _CLOCKS_APART_SECONDS
    if stored.place.group and (step.revised or not waking):
        _watch_the_hours(session, stored)
    tables.save(session.sql, stored)
    # New terms are a revision too.
    if stored.table.revision != revision and how in (Show.IN_PLACE, Show.ANEW):
        show(session, stored)
    return step


def _follow_the_chat(
    session: Session, stored: StoredTable, step: Step, *, reopened: bool, called: bool
) -> None:
    """Seating the queue also `called` for a new message: a mention in an edit notifies nobody."""
    if reopened and stored.table.evening:
        message_position.leave_to_summary(stored)
    if reopened and not stored.message_id:
        called = True
    elif session.settings_of(stored.place.chat_id).pinned:
        called = False
    else:
        if step.dealt:
            message_position.note_deal(stored)
        sees_chatter = session.policy.sees_chatter
        if step.calls_everyone and is_buried(stored, session.now, sees_chatter=sees_chatter):
            called = True
    if called:
        post_anew(stored, stored.table.revision)


def _apply(session: Session, stored: StoredTable, change: Change, actor: int) -> Step | Refusal:
    before = stored.table
    bank = bank_of(session, stored)
    involved = {*before.owners, *[entry.player for entry in before.queue], actor} - {NOBODY}
    escrows = {player: before.escrow_of(player) for player in involved}
    funds = {player: bank.spare(player) + escrows[player] for player in involved}
    phrases = {player: session.known_player(player).phrase for player in involved}
    visible = stored.place.chat_id not in session.unreachable
    moment = Moment(
        session.now,
        stored.shown,
        new_seed(),
        funds,
        phrases,
        visible,
        partial(_is_admitted, session, stored),
    )
    # Time passes between changes, so a table that has to close does so at its next one.
    winding_down = not bank.is_open()
    shut = winding_down and not (before.record or before.closed)
    step = apply(lifecycle.wind_down if shut else change, before, moment)
    if isinstance(step, Refusal):
        return step

    after = step.table
    if step.finished:
        after = bank.settle(after, escrows)
        if stored.owner and after.last:
            tips.note_round(session.known_player(stored.owner), after.last.record)
    elif step.dealt:
        after = replace(after, hints=bank.allows_hints())
    if winding_down:
        after = lifecycle.wind_down(after, moment)
    for player in involved:
        if stake := after.escrow_of(player) - escrows[player]:
            bank.stake(player, stake, before.number)
    # A private result has no chip buttons, so none changes under a finger.
    if stored.owner and before.last and not before.seats:
        after = betting.fit_chips(after, bank.spare(stored.owner))
    stored.table = current_terms(session, stored, after)
    return step


def _is_admitted(session: Session, stored: StoredTable, player: int) -> bool:
    chat_id = stored.place.chat_id
    return eligibility.refusal(session, player, chat_id) not in (Refusal.BANNED, Refusal.BARRED)


def _name_last_weeks_best(session: Session, stored: StoredTable) -> None:
    """While the table says it, it keeps in step with the ranking, which a mute can change."""
    group_id = stored.place.group_id
    if not group_id:
        return
    table = stored.table
    week = session.policy.week(session.wall)
    others = tuple([notice for notice in table.notices if notice.news not in _CROWNS])
    if table.week != week or others != table.notices:
        best = best_of_last_week(session, group_id)
        news = News.CHAMPION if best.measure == "skill" else News.TOP_WINNER
        stored.table = replace(table, week=week, notices=others).telling(news, best.names)


def _watch_the_hours(session: Session, stored: StoredTable) -> None:
    """An open table wakes when the playing hours end, and one that they closed when they begin."""
    table = stored.table
    chat_id = stored.place.chat_id
    at = eligibility.next_change_of_hours(session, chat_id)
    if at and table.closed:
        closure = eligibility.closure(session, chat_id)
        waits_for_its_hours = closure and closure.reason is Refusal.AFTER_HOURS
        at = at if waits_for_its_hours and (stored.message_id or stored.place.inline) else 0
    due = at - session.wall + session.now + _CLOCKS_APART_SECONDS if at else 0
    if due != table.hours_change_at:
        stored.table = replace(table, hours_change_at=due)


def redraw(session: Session, stored: StoredTable, how: Show = Show.IN_PLACE) -> None:
    change_table(session, stored, lambda table, moment: table.revised(moment.now), how=how)


def redraw_own_table(session: Session, player_id: int) -> None:
    """A private table shows its owner's wallet."""
    stored = tables.at(session.sql, Place(player_id))
    if stored and stored.message_id:
        redraw(session, stored)


def bring_down(session: Session, stored: StoredTable, instead_of: int) -> None:
    """For a word that did nothing, because the table with this slot was lower in the chat."""
    post_anew(stored, stored.table.revision + 1)
    redraw(session, stored, Show.LATER)
    session.snapshots.append(snapshot_of(session, stored)._replace(instead_of=instead_of))


def show(session: Session, stored: StoredTable) -> None:
    session.snapshots.append(snapshot_of(session, stored))
