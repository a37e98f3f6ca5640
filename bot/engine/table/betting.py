"""A table between rounds: bets, and when they are dealt."""

from fractions import Fraction

from bot.engine.refusal import Refusal
from bot.engine.rules import HALVES, Chips, Halves
from bot.engine.table import seating
from bot.engine.table.copying import replace
from bot.engine.table.state import Moment, News, Seat, Table, Terms, Timer, Verb
from bot.engine.table.turns import start_round

# The pause once everyone from the last round has bet again: time to add another chip.
REGULARS_SECONDS = 3
# The pause for people who have not been heard from: regulars yet to bet, or the newly seated.
_GRACE_SECONDS = 7
# For this long after a result, its players are taken to be still at the table.
_RESULT_SECONDS = 30
_CHIP_BUTTONS = 4
# A larger chip comes once the wallet holds this many of it.
_CHIPS_IN_THE_WALLET = 4


def chips(terms: Terms, step: int = 0) -> list[int]:
    """The smallest stays, however large the others grow."""
    smallest, *larger = _denominations(terms)[: step + _CHIP_BUTTONS]
    return [smallest, *larger[1 - _CHIP_BUTTONS :]]


def fit_chips(table: Table, wallet: Halves) -> Table:
    """A shared table's chips are for every wallet, so they stay."""
    larger = _denominations(table.terms)[_CHIP_BUTTONS:]
    step = sum([chip * _CHIPS_IN_THE_WALLET * HALVES <= wallet for chip in larger])
    keeps = table.seating.one_keyboard or step == table.chip_step
    return table if keeps else replace(table, chip_step=step)


def _denominations(terms: Terms) -> list[int]:
    """The minimum bet times 1, 5, 10, 50, 100 and so on, up to the maximum."""
    powers = range(len(str(terms.max_bet)))
    values = [terms.min_bet * digit * 10**power for power in powers for digit in (1, 5)]
    return [value for value in values if value <= terms.max_bet]


def all_in(terms: Terms, funds: Halves) -> tuple[Chips, ...]:
    """Everything on one box, up to the maximum; never less than the minimum."""
    return (Chips(max(min(funds // HALVES, terms.max_bet), terms.min_bet)),)


def is_capped(terms: Terms, funds: Halves) -> bool:
    """Whether all in is only the maximum."""
    return funds // HALVES > terms.max_bet


def share_of(terms: Terms, funds: Halves, share: Fraction) -> tuple[Chips, ...]:
    """On one box, up to the maximum."""
    return (Chips(min(funds * share // HALVES, terms.max_bet)),)


def bets_after(
    table: Table, player: int, verb: Verb, amount: int, funds: Halves
) -> tuple[Chips, ...] | Refusal:
    """The bets that a betting button asks for, if the table and the wallet allow them."""
    bets = table.next_bets(player)
    previous = table.last.bets_of(player) if table.last else ()
    match verb:
        case Verb.CHIP if amount in _denominations(table.terms):
            bets = (*bets[:-1], Chips(sum(bets[-1:]) + amount))
        case Verb.CHIP:
            return Refusal.OUTSIDE_LIMITS
        case Verb.ALL_IN | Verb.CONFIRM_ALL_IN:
            bets = all_in(table.terms, funds)
        case Verb.REPEAT:
            if not previous:
                return Refusal.NOTHING_TO_REPEAT
            bets = previous
        case Verb.TWICE if bets or previous:
            bets = tuple([Chips(bet * 2) for bet in bets or previous])
        case Verb.HALVE if bets:
            bets = tuple([Chips(_within_limits(table.terms, bet // 2)) for bet in bets])
        case Verb.ADD_BOX if bets:
            bets = (*bets, bets[-1])
        case Verb.CLEAR if bets:
            bets = ()
        case Verb.QUEUE:
            bets = () if bets else table.seat_of(player).bets[:1] or (Chips(table.terms.min_bet),)
        case Verb.DEAL if bets:
            pass
        case _:
            return Refusal.NO_BET
    return refuse_bets(table, player, bets, funds) or bets


def _within_limits(terms: Terms, bet: int) -> int:
    return min(max(bet, terms.min_bet), terms.max_bet)


def refuse_bets(
    table: Table, player: int, bets: tuple[Chips, ...], funds: Halves
) -> Refusal | None:
    """At a shared table, a bet that finds no box is not refused: it joins the queue."""
    if table.record and not table.seating.queue:
        return Refusal.ROUND_IN_PLAY
    if len(bets) > table.terms.boxes:
        return Refusal.TOO_MANY_BOXES
    room = seating.room_for(table, player)
    if 0 < room < len(bets) and (player in table.owners or not (table.queue or table.reserved)):
        return Refusal.ONE_BOX if table.queue else Refusal.TABLE_FULL
    if bets and not room and len(table.queue) >= seating.MAX_QUEUE and not table.place_of(player):
        return Refusal.TABLE_FULL
    # A shared table's bet stands on the limits that it was placed under.
    binding = table.seating.timed and bets == table.next_bets(player)
    if bets and not binding and not table.terms.allows(bets):
        return Refusal.OUTSIDE_LIMITS
    return Refusal.NO_FUNDS if sum(bets) * HALVES > funds else None


def place(table: Table, player: int, bets: tuple[Chips, ...], moment: Moment) -> Table | Refusal:
    refusal = refuse_bets(table, player, bets, moment.funds[player])
    return refusal or update_seat(table, Seat(player, bets, hand_since=table.revision + 1), moment)


def update_seat(table: Table, seat: Seat, moment: Moment) -> Table:
    """Store the seat, or queue its bet if there is no box for it."""
    player = seat.player
    if room := seating.room_for(table, player):
        table = table.with_seat(replace(seat, bets=seat.bets[:room], changed=table.revision + 1))
    else:
        # A seat with no bet holds only a question about going all in, which this answers.
        seats = tuple([other for other in table.seats if other.bets or other.player != player])
        table = seating.enqueue(replace(table, seats=seats), player, seat.bets, moment.now)
    if table.record:
        return table.revised(moment.now)
    if not table.owners:
        table = replace(table, reserved=())
    table = seating.fill(table, moment)
    # Whoever acts is looking at the table, and has had the news.
    notices = tuple([notice for notice in table.notices if notice.player != player])
    return _schedule(replace(table, notices=notices), moment, REGULARS_SECONDS)


def seat_the_queue(table: Table, moment: Moment) -> Table:
    """Called once a round has been paid, when each wallet is known."""
    table = seating.rotate(table, moment)
    return _schedule(table if table.owners else replace(table, reserved=()), moment, _GRACE_SECONDS)


def _schedule(table: Table, moment: Moment, pause: int) -> Table:
    """Deal if all are ready, or set the timers that the bets call for."""
    bettors = [seat for seat in table.seats if seat.bets]
    all_ready = bool(bettors) and all(bettor.ready for bettor in bettors)
    missing = set(table.regulars) - set(table.owners) if table.seating.timed else set()
    if all_ready and not (missing and 0 <= moment.now - table.settled_at < _RESULT_SECONDS):
        return deal(table, moment)
    betting_timer = None
    regulars_timer = None
    if table.seating.timed and bettors:
        seconds = table.terms.betting_seconds
        betting_timer = table.betting_timer or moment.timer(seconds, table.revision + 1)
        if all_ready or (table.regulars and not missing):
            regulars_timer = _short_pause(table, moment, _GRACE_SECONDS if missing else pause)
    revised = table.revised(moment.now)
    return replace(revised, betting_timer=betting_timer, regulars_timer=regulars_timer)


def deal(table: Table, moment: Moment) -> Table:
    """A shared table that cannot be written to deals once it has been shown again."""
    if not table.seating.timed:
        return start_round(replace(table, notices=()), moment)
    if not moment.visible:
        pause = moment.timer(REGULARS_SECONDS, table.revision + 1)
        if table.betting_timer and table.betting_timer.waiting:
            pause = pause._replace(due=table.betting_timer.due)
        return replace(table.revised(moment.now), betting_timer=pause, regulars_timer=None)
    filled = seating.fill(replace(table, reserved=(), notices=()), moment)
    dealt = start_round(filled, moment)
    unchanged = filled.owners == table.owners
    return dealt if unchanged else replace(dealt, surprise=moment.timer(0, dealt.opened))


def return_bets(table: Table, moment: Moment) -> Table:
    """The queue goes too: its bets were meant for about now."""
    players = [*table.owners, *[entry.player for entry in table.queue]]
    return cleared(table).telling(News.RETURNED, players).revised(moment.now)


def cleared(table: Table) -> Table:
    """Between rounds, with nobody betting or waiting."""
    return replace(
        table, seats=(), queue=(), reserved=(), notices=(), betting_timer=None, regulars_timer=None
    )


def _short_pause(table: Table, moment: Moment, seconds: int) -> Timer:
    """It starts when it is shown, so that no deal comes unannounced; a change prolongs it."""
    running = table.regulars_timer
    if running is None:
        return moment.timer(seconds, table.revision + 1)
    return running._replace(due=max(running.due, moment.now + REGULARS_SECONDS))
