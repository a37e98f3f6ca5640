"""What happens to tables without a player's press: deliveries, deadlines and lost chats."""

from dataclasses import replace
from functools import partial

from bot.casino import cursor, eligibility
from bot.casino.session import Session
from bot.casino.table import message_position
from bot.casino.table.apply import Show, change_table, redraw, show
from bot.casino.table.message_position import Delivery
from bot.engine.refusal import Refusal
from bot.engine.table import lifecycle
from bot.engine.table.state import Moment, Table
from bot.strategy.review import best_free_move
from storage import chat_bans, chats, pending_deletes, players, scores, tables, tournaments, updates
from storage.tables import Place, StoredTable

LITTER_SECONDS = 90
_IDLE_INLINE_SECONDS = 30 * 24 * 60 * 60
_AT_ONCE = 500
_LONGEST_GRACE_SECONDS = 60


def record_delivery(session: Session, table_id: int, delivery: Delivery) -> None:
    stored = tables.by_id(session.sql, table_id)
    if stored is None or stored.place != delivery.place:
        return
    if stored.owner and delivery.message_id and delivery.message_id != stored.message_id:
        cursor.note_new_message(session, stored.owner, stored.place.slot, delivery.message_id)
    message_position.note_delivery(stored, delivery)
    _, revision, at, *_ = delivery
    change_table(session, stored, lambda table, _: lifecycle.start_timers(table, revision, at))


def note_shown(session: Session, revisions: dict[int, int]) -> None:
    tables.mark_shown(session.sql, revisions.items())


def count_message(session: Session, place: Place, message_id: int) -> None:
    if stored := tables.at(session.sql, place):
        message_position.note_message(stored, message_id, session.now)
        tables.save(session.sql, stored)


def note_answer(session: Session, place: Place, message_id: int, lines: int) -> None:
    """The bot has sent or changed a personal answer in a group, which took this many more lines."""
    settings = session.settings_of(place.chat_id)
    stored = tables.at(session.sql, place) if lines and not settings.pinned else None
    if stored:
        message_position.note_answer(stored, lines)
        tables.save(session.sql, stored)
        if stored.table.owners and message_position.is_covered(stored):
            redraw(session, stored, Show.ANEW)
    if settings.tidy:
        pending_deletes.add(session.sql, place.chat_id, message_id, session.now + LITTER_SECONDS)


def note_closure_answer(chat_id: int, session: Session, message_id: int) -> None:
    """It stays until the next such answer is due, or until the table opens."""
    settings = session.settings_of(chat_id)
    if not settings.tidy:
        return
    session.save_settings(chat_id, replace(settings, closure_answer=message_id))
    seconds: float = eligibility.SECONDS_BETWEEN_TELLINGS
    closure = eligibility.closure(session, chat_id)
    if closure is None:
        seconds = 0
    elif closure.reason is Refusal.AFTER_HOURS:
        seconds = min(seconds, eligibility.next_change_of_hours(session, chat_id) - session.wall)
    pending_deletes.add(session.sql, chat_id, message_id, session.now + seconds)


def show_table(session: Session, table_id: int) -> None:
    if stored := tables.by_id(session.sql, table_id):
        show(session, stored)


def expire(session: Session, table_id: int, processed_until: float) -> None:
    if stored := tables.by_id(session.sql, table_id):
        change_table(session, stored, partial(lifecycle.expire, processed_until=processed_until))


def first_deadline(session: Session) -> float | None:
    return tables.first_due(session.sql)


def overdue(session: Session, processed_until: float) -> list[int]:
    return tables.due_ids(session.sql, processed_until, _AT_ONCE)


def lagging(session: Session) -> list[int]:
    return tables.lagging_ids(session.sql)


def after_an_outage(session: Session) -> list[int]:
    """Moves the tournaments' deadlines that fell in it, and gives the tables to `resume`."""
    grace = min(session.policy.turn_seconds, _LONGEST_GRACE_SECONDS)
    tournaments.prolong(session.sql, session.wall + grace)
    return tables.waiting_ids(session.sql, session.now)


def first_answer_to_delete(session: Session) -> float | None:
    return pending_deletes.first_due(session.sql)


def take_read_answers(session: Session) -> list[tuple[int, int]]:
    """The chats and ids of the bot's answers that are due to be deleted."""
    read = pending_deletes.due(session.sql, session.now, _AT_ONCE)
    pending_deletes.remove(session.sql, read)
    return read


def resume(session: Session, table_id: int) -> None:
    if stored := tables.by_id(session.sql, table_id):
        change_table(session, stored, lifecycle.resume)


def stand_down(session: Session, chat_id: int, topic_id: int | None = None) -> None:
    """The bot can no longer write here: settle, and stay silent until somebody plays again."""
    for stored in tables.in_chat(session.sql, chat_id):
        if topic_id in (None, stored.place.topic_id):
            _clear_silently(session, stored)
    if player := session.find_player(chat_id):
        player.reminders = False


def lose_message(session: Session, table_id: int) -> None:
    """The table cannot be shown: Telegram keeps refusing it, or its inline message is gone."""
    if stored := tables.by_id(session.sql, table_id):
        _clear_silently(session, stored)


def move_chat(session: Session, old_id: int, new_id: int) -> None:
    """A group became a supergroup. Telegram says so again whenever the old chat is written to."""
    sql = session.sql
    if chats.note_alias(sql, old_id, new_id):
        chats.move(sql, old_id, new_id)
        # Telegram also says that the bot has joined the new chat, and may say that first.
        session.save_settings(new_id, replace(chats.settings_of(sql, new_id), greeted=True))
    chat_bans.move_chat(sql, old_id, new_id)
    tournaments.move_chat(sql, old_id, new_id)
    scores.move_chat(sql, old_id, new_id, session.policy.week(session.wall))
    for stored in tables.in_chat(sql, old_id):
        place = Place(new_id, stored.place.topic_id)
        if rival := tables.at(sql, place):
            loser = min(rival, stored, key=lambda one: (bool(one.table.owners), one.table.number))
            _clear_silently(session, loser)
            tables.delete(sql, loser.id)
            if loser is stored:
                continue
        tables.move(sql, stored.id, new_id)
        stored.place = place
        message_position.forget_message(stored)
        redraw(session, stored)


def forget_player(session: Session, player_id: int) -> None:
    """Takes an erased player, who has left their seats, out of results and summaries to come."""
    for stored in tables.visited_by(session.sql, player_id, since=0):
        # A table at rest is not written to again: sent messages stay as they are.
        resting = stored.table.closed or stored.table.due is None
        change_table(
            session,
            stored,
            lambda table, moment: lifecycle.without_player(table, player_id, moment),
            how=Show.NEVER if resting else Show.IN_PLACE,
        )
    tables.forget_visits(session.sql, player_id)


def prune(session: Session) -> None:
    tables.delete_idle_inline(session.sql, session.now - _IDLE_INLINE_SECONDS)
    updates.prune(session.sql, session.now)
    players.forget_future_reminders(session.sql, session.policy.day(session.wall))
    scores.prune(session.sql, session.policy.week(session.wall))


def _clear_silently(session: Session, stored: StoredTable) -> None:
    def clear(table: Table, moment: Moment) -> Table:
        moment = moment._replace(best_move=best_free_move)
        # Only the owner of a private table can have shut the bot out by their own choice.
        if not stored.owner:
            moment = moment._replace(visible=False)
        return lifecycle.clear_table(table, moment)

    if stored.table.owners or stored.table.queue:
        change_table(session, stored, clear, how=Show.NEVER)
    # An evening that is left would be summed up later, in a chat that cannot be written to.
    if stored.table.evening and not stored.table.closed:
        change_table(session, stored, lambda table, _: replace(table, evening=None), how=Show.NEVER)
    tables.mark_shown(session.sql, [(stored.id, stored.table.revision)])
