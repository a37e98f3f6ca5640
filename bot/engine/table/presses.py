"""What a table button does, and when it is too old to count."""

from bot.engine.hand import DRAWING_ACTIONS, STAND, Action
from bot.engine.refusal import Refusal
from bot.engine.table import betting, turns
from bot.engine.table.copying import replace
from bot.engine.table.double_tap import SECOND_TAP_SECONDS
from bot.engine.table.state import ALL_BOXES, Moment, Press, Seat, Table, Verb, boxes_of

# Nobody reads a card and asks for another this quickly, wherever the button has moved to.
DOUBLE_TAP_SECONDS = 0.4
ALL_IN_CONFIRMATION_SECONDS = 15
# A chat that still shows the old keyboard after this long has missed a redraw.
REDRAW_SECONDS = 3
# What still counts from the betting keyboard of someone whom the deal left out.
_QUEUE_VERBS = (Verb.CHIP, Verb.REPEAT, Verb.TWICE, Verb.CLEAR)


def refuse_stale(table: Table, player: int, press: Press, now: float, told: int) -> Refusal | None:
    """A press counts if the presser has seen their own seat as it is now.

    They saw it on the table that the button was drawn with, or in a toast at revision `told`.
    """
    oldest = table.betting_opened or table.opened
    if table.closed or not oldest <= press.revision <= table.revision:
        return Refusal.STALE
    seat = table.seat_of(player)
    if table.record is None:
        return None if _counts_as_a_bet(table, seat, press, now) else Refusal.STALE
    if press.verb is Verb.QUEUE or (press.verb in _QUEUE_VERBS and player not in table.owners):
        return None if table.seating.queue else Refusal.STALE
    if press.revision < table.opened:
        in_play = isinstance(press.verb, Action) or press.verb is Verb.HINT
        return Refusal.STALE if in_play else Refusal.ROUND_BEGUN
    if press.revision < seat.changed and not _safe_though_stale(table, seat, press, told):
        return Refusal.STALE
    again = press.verb in DRAWING_ACTIONS and seat.last_press and seat.last_press.verb == press.verb
    return Refusal.DOUBLE_TAP if again and 0 <= now - seat.pressed_at < DOUBLE_TAP_SECONDS else None


def refuse_unready(table: Table, player: int, press: Press, made_at: float) -> Refusal | None:
    """A finger may have been on its way down when a timer swapped the keyboard under it."""
    surprise = table.surprise
    if not surprise or press.revision < surprise.revision:
        return None
    if not surprise.waiting and made_at >= surprise.due + SECOND_TAP_SECONDS:
        return None
    if table.record:
        insurance_ended = any(move.absent for move in table.record.moves)
        return Refusal.TIME_UP if insurance_ended else Refusal.ROUND_BEGUN
    # Between rounds, only those whose time ran out had a reason to be pressing.
    assert table.last
    absent = table.last.record.absent_boxes.intersection(boxes_of(table.last.owners, player))
    return Refusal.TIME_UP if absent or not table.last.record.moves else None


def _counts_as_a_bet(table: Table, seat: Seat, press: Press, now: float) -> bool:
    """Most betting buttons count from an older keyboard, so that nobody waits for a redraw."""
    if press.verb is Verb.CHIP or press.revision >= max(seat.changed, table.opened):
        return True
    if press == seat.last_press:
        return False
    # A private button can deal at once, so it must come from the keyboard that was just tapped.
    just_tapped = press.revision >= max(seat.hand_since, table.opened)
    return table.seating.one_keyboard or (just_tapped and now - table.changed_at <= REDRAW_SECONDS)


def _safe_though_stale(table: Table, seat: Seat, press: Press, told: int) -> bool:
    """A group's redraws lag, so a hand can be played out from one keyboard."""
    if not table.seating.one_keyboard:
        return False
    if table.waiting_box(seat.player) is None:
        return True  # It will be refused with a better reason.
    informed = press.verb is STAND or told >= seat.changed
    return press.verb is Verb.HINT or (informed and press.revision >= seat.hand_since)


def apply_press(table: Table, player: int, press: Press, moment: Moment) -> Table | Refusal:
    """A move or a betting button, already known not to be stale."""
    verb = press.verb
    if isinstance(verb, Action):
        make = turns.move_all if press.amount == ALL_BOXES else turns.move
        return make(table, player, verb, press, moment)
    if table.record and verb not in (Verb.QUEUE, *_QUEUE_VERBS):
        return Refusal.ROUND_IN_PLAY
    seat = table.seat_of(player)
    place = table.place_of(player)
    # The button also leaves the queue, which is not what an impatient second press means.
    if verb is Verb.QUEUE and place and moment.now - table.queue[place - 1].since < REDRAW_SECONDS:
        return table
    if verb is Verb.EDIT_BET:
        return betting.update_seat(table, Seat(player, seat.bets), moment)
    bets = betting.bets_after(table, player, verb, press.amount, moment.funds[player])
    if isinstance(bets, Refusal):
        return bets
    all_in = verb in (Verb.ALL_IN, Verb.CONFIRM_ALL_IN)
    if all_in and not _confirms_all_in(table, seat, verb, moment):
        asking = replace(seat, asked_all_in_at=moment.now)
        # A group's keyboard is fixed, so there the question is a toast and nothing is redrawn.
        if table.seating.one_keyboard:
            return table.with_seat(asking)
        return betting.update_seat(table, asking, moment)
    ready = verb is Verb.DEAL or (verb is Verb.REPEAT and not table.seating.timed)
    seat = Seat(player, bets, hand_since=seat.hand_since, ready=ready, last_press=press)
    return betting.update_seat(table, seat, moment)


def _confirms_all_in(table: Table, seat: Seat, verb: Verb, moment: Moment) -> bool:
    if seat.asked_all_in_at is None:
        return False
    if not table.seating.one_keyboard:
        return verb is Verb.CONFIRM_ALL_IN
    return SECOND_TAP_SECONDS <= moment.now - seat.asked_all_in_at <= ALL_IN_CONFIRMATION_SECONDS
