"""Changes that no table button makes: deadlines, departures, closing and new terms."""

import hmac

from bot.engine.refusal import Refusal
from bot.engine.table import betting, seating, turns
from bot.engine.table.copying import replace
from bot.engine.table.state import DELIVERY_CAP_SECONDS, Moment, News, Seat, Table, Terms, Timer

_PICKS_A_MINUTE = 3
# Chats still hold buttons drawn after a backup was made, whose revisions must not be reused.
_REVISIONS_SKIPPED = 1_000_000


def expire(table: Table, moment: Moment, processed_until: float) -> Table:
    """Only deadlines up to `processed_until` pass: a later press may still be on its way."""
    after = _pass_deadlines(table, moment, processed_until)
    if after.opened == table.opened or after.closed or not table.seating.timed:
        return after
    return replace(after, surprise=moment.timer(0, after.opened))


def _pass_deadlines(table: Table, moment: Moment, processed_until: float) -> Table:
    def passed(timer: Timer | None) -> bool:
        return timer is not None and timer.due <= processed_until

    if table.record:
        idle = {seat.player for seat in table.seats if passed(seat.timer)}
        play_for = turns.time_out if table.seating.timed else turns.walk_away
        return play_for(table, idle, turns.excusing_the_unaware(table, moment)) if idle else table
    if not table.owners and table.due and table.due <= processed_until:
        return close(table, moment)
    timers = [t for t in (table.betting_timer, table.regulars_timer) if t and passed(t)]
    if any(timer.waiting for timer in timers):
        return betting.return_bets(table, moment)
    return betting.deal(table, moment) if timers else table


def resume(table: Table, moment: Moment) -> Table:
    """After the bot could not hear: the table is shown again, and then its time starts over."""
    if table.due is None or not table.owners:
        return table
    seconds = table.terms.turn_seconds
    revision = table.revision + 1
    if table.record:
        timer = moment.timer(seconds, revision, patience=turns.ABANDONED_SECONDS)
        if not table.seating.timed:
            timer = moment.timer(seconds, revision=0)
        seats = tuple([replace(seat, timer=seat.timer and timer) for seat in table.seats])
        return replace(table.revised(moment.now), seats=seats)
    # Whoever made a bet that long ago is no longer watching it.
    if table.due <= moment.now - DELIVERY_CAP_SECONDS:
        return betting.return_bets(table, moment)
    timer = moment.timer(table.terms.betting_seconds, revision)
    return replace(table.revised(moment.now), betting_timer=timer, regulars_timer=None)


def start_timers(table: Table, revision: int, at: float) -> Table:
    """This revision was put before the players at this time."""

    def started(timer: Timer | None) -> Timer | None:
        return timer and timer.shown(revision, at)

    return replace(
        table,
        betting_timer=started(table.betting_timer),
        regulars_timer=started(table.regulars_timer),
        surprise=started(table.surprise),
        seats=tuple([replace(seat, timer=started(seat.timer)) for seat in table.seats]),
    )


def leave(table: Table, player: int, moment: Moment) -> Table | Refusal:
    """Before the deal the bet comes back; after it the hands are played out."""
    if table.place_of(player):
        table = seating.enqueue(table, player, (), moment.now)
        if player not in table.owners:
            return table.revised(moment.now)
    if table.record:
        seated = player in table.owners
        return turns.walk_away(table, {player}, moment) if seated else Refusal.NOT_SEATED
    if player not in table.owners + table.regulars:
        return Refusal.NOT_SEATED
    seats = tuple([seat for seat in table.seats if seat.player != player])
    regulars = tuple([other for other in table.regulars if other != player])
    reserved = tuple([other for other in table.reserved if other != player])
    table = replace(table, seats=seats, regulars=regulars, reserved=reserved)
    return betting.update_seat(table, Seat(player), moment)


def remove(table: Table, player: int, moment: Moment, *, finish_hand: bool) -> Table | Refusal:
    """For someone who may no longer play here. The table tells them of a bet that goes back."""
    had_a_bet = bool(table.next_bets(player))
    if finish_hand and table.record:
        after: Table | Refusal = seating.enqueue(table, player, (), moment.now).revised(moment.now)
    else:
        after = leave(table, player, moment)
    if had_a_bet and isinstance(after, Table):
        return after.telling(News.REMOVED, [player])
    return after


def clear_table(table: Table, moment: Moment) -> Table:
    """Everybody leaves."""
    if table.record:
        moment = turns.excusing_the_unaware(table, moment)
        return turns.walk_away(replace(table, queue=()), set(table.owners), moment)
    emptied = replace(betting.cleared(table), regulars=()).reopened(moment.now)
    return replace(emptied, betting_opened=emptied.opened)


def reseeded(table: Table, secret: str) -> Table:
    """After a restore: a seed that nobody can have seen, and no button or idle bet from before."""
    seed = hmac.new(secret.encode(), table.seed.encode(), "sha256").hexdigest()
    revision = table.revision + _REVISIONS_SKIPPED
    seats = table.seats if table.due else ()
    table = replace(table, seed=seed, seats=seats, revision=revision)
    return replace(table, opened=revision, betting_opened=revision)


def call_off(table: Table, moment: Moment) -> Table:
    """Every bet goes back, dealt or not."""
    emptied = clear_table(replace(table, record=None, surprise=None), moment)
    return emptied.telling(News.RETURNED, table.owners)


def adopt(table: Table, terms: Terms, now: float) -> Table:
    """Take on new terms, unless a bet was placed under the old ones. New limits bind any change."""
    if table.owners and not table.record:
        terms = table.terms._replace(min_bet=terms.min_bet, max_bet=terms.max_bet)
        return table if terms == table.terms else replace(table, terms=terms).revised(now)
    if terms == table.terms or table.owners:
        return table
    if terms.rules != table.terms.rules:
        # Those bets were asked for at another game.
        table = replace(table.telling(News.NEW_TERMS, [w.player for w in table.queue]), queue=())
    return replace(table, terms=terms).reopened(now)


def wind_down(table: Table, moment: Moment) -> Table:
    """The round in play is played to its end; any other bet goes back."""
    if not table.record:
        return table if table.closed else close(table, moment)
    if not table.queue:
        return table
    waiting = [entry.player for entry in table.queue]
    return replace(table, queue=()).telling(News.CLOSED, waiting).revised(moment.now)


def reopen(table: Table, moment: Moment) -> Table:
    return replace(table, closed=False).revised(moment.now)


def begin_evening(table: Table) -> Table:
    """A table that has just reopened shows nothing of the last time."""
    return replace(table, evening=None, notices=(), first_shown_round=table.number)


def close(table: Table, moment: Moment) -> Table:
    """A shared table says whose bets it gave back, since it began to wind down."""
    returned = [notice.player for notice in table.notices if notice.news is News.CLOSED]
    returned += [entry.player for entry in table.queue]
    if table.seating.timed and not table.record:
        returned += table.owners
    return replace(clear_table(table, moment), closed=True).telling(News.CLOSED, returned)


def without_player(table: Table, player: int, moment: Moment) -> Table:
    """For someone whose data is erased: nothing that is shown later may tell of them."""
    if table.last and player in table.last.owners:
        table = replace(table, first_shown_round=table.number)
    return replace(
        table,
        notices=tuple([notice for notice in table.notices if notice.player != player]),
        regulars=tuple([other for other in table.regulars if other != player]),
        evening=table.evening and table.evening.without(player),
    ).revised(moment.now)


def pick_game(table: Table, player: int, terms: Terms, moment: Moment) -> Table | Refusal:
    """A round in play keeps its game; the next one gets this."""
    game = terms.game
    if game == table.terms.game and table.owners and table.seating.timed:
        # The admins may have chosen another for the next round.
        return table
    if game == table.terms.game or (table.record and not table.seating.timed):
        return replace(table, game=game)
    if not table.seating.timed:
        # A private bet is not binding yet, so its owner may take it to another game.
        table = table.with_seat(table.seat_of(player))
        return replace(table, game=game, terms=terms).reopened(moment.now)
    if table.owners:
        return Refusal.BETS_PLACED
    recent = [at for at in table.picked_at if 0 <= moment.now - at < 60]
    if len(recent) >= _PICKS_A_MINUTE:
        return Refusal.GAME_JUST_CHANGED
    picked = replace(table, game=game, terms=terms, picked_at=(*recent, moment.now))
    return picked.reopened(moment.now)
