"""A table from the deal to the result. Every player decides at once, on their own boxes."""

from bot.engine.hand import DECLINE, HIT, STAND, Action, Box, price
from bot.engine.record import Manner, Move, Record, replay
from bot.engine.refusal import Refusal
from bot.engine.round import INSURANCE, OVER, Felt, Phase
from bot.engine.rules import Halves
from bot.engine.table.copying import replace
from bot.engine.table.state import Moment, News, Press, Result, Seat, Table, Timer

ABANDONED_SECONDS = 24 * 60 * 60
# No card can bust this total, so an absent player draws to it.
_SAFE_TOTAL = 11
_LAPSES_KEPT = 20


def start_round(table: Table, moment: Moment) -> Table:
    seats = tuple([Seat(seat.player, seat.bets) for seat in table.seats if seat.bets])
    phrases = tuple([phrase for seat in seats if (phrase := moment.phrases[seat.player])])
    bets = tuple([bet for seat in seats for bet in seat.bets])
    table = replace(
        table,
        seats=seats,
        record=Record(table.terms.game, table.terms.house_rules, table.seed, phrases, bets),
        betting_timer=None,
        regulars_timer=None,
        betting_opened=table.betting_opened or table.opened,
    )
    return _proceed(table, None, moment)


def move(
    table: Table, player: int, action: Action, press: Press, moment: Moment
) -> Table | Refusal:
    index = turn_of(table, player)
    if isinstance(index, Refusal):
        return index
    assert table.record
    felt = replay(table.record).felt
    if refusal := felt.refuse(index, action):
        return refusal
    spare = moment.funds[player] - table.escrow_of(player)
    choices = affordable(felt, index, spare)
    if action not in choices:
        return Refusal.NO_FUNDS

    seat = table.seat_of(player)
    manner = Manner.HINTED if seat.hinted else Manner.OWN
    record = table.record.after(Move(index, action, manner, choices != felt.legal(index)))
    revision = table.revision + 1
    seat = replace(
        seat, changed=revision, hinted=False, last_press=press, pressed_at=moment.now, timer=None
    )
    lapsed = tuple([other for other in table.lapsed if other != player])
    moved = replace(table, record=record, seats=table.seats_with(seat), lapsed=lapsed)
    moved = _proceed(moved, felt.phase, moment)
    if moved.record is None or _on_same_hand(moved, player, index, felt.boxes[index]):
        return moved
    return moved.with_seat(replace(moved.seat_of(player), hand_since=revision))


def _on_same_hand(table: Table, player: int, index: int, before: Box) -> bool:
    """Whether the player's buttons still act on the hand that this box had in play."""
    assert table.felt
    box = table.felt.boxes[index]
    return (
        table.waiting_box(player) == index
        and (box.active, len(box.hands)) == (before.active, len(before.hands))
        and box.hand.total < 21
    )


def move_all(
    table: Table, player: int, action: Action, press: Press, moment: Moment
) -> Table | Refusal:
    """Insure or decline every box of the player's that is still to decide, or else none."""
    felt = table.felt
    if felt is None or felt.phase is not INSURANCE:
        return Refusal.WRONG_PHASE
    if price_of_all(table, player, action) > moment.funds[player] - table.escrow_of(player):
        return Refusal.NO_FUNDS
    moved = move(table, player, action, press, moment)
    for _ in undecided(table, player)[1:]:
        if isinstance(moved, Table) and undecided(moved, player):
            moved = move(moved, player, action, press, moment)
    return moved


def undecided(table: Table, player: int) -> list[int]:
    """The player's boxes that have yet to answer an ace."""
    felt = table.felt
    owners = table.owners
    waiting = felt.waiting() if felt and felt.phase is INSURANCE else ()
    return [index for index in waiting if owners[index] == player]


def price_of_all(table: Table, player: int, action: Action) -> Halves:
    felt = table.felt
    return sum([price(felt.boxes[n], action) for n in undecided(table, player)]) if felt else 0


def take_hint(table: Table, player: int) -> Table | Refusal:
    """The player's next move will not count as their own."""
    turn = turn_of(table, player)
    if isinstance(turn, Refusal):
        return turn
    return table.with_seat(replace(table.seat_of(player), hinted=True))


def turn_of(table: Table, player: int) -> int | Refusal:
    """The box that this player's buttons act on."""
    if table.record is None:
        return Refusal.WRONG_PHASE
    index = table.waiting_box(player)
    if index is None:
        return Refusal.NOTHING_TO_DECIDE if player in table.owners else Refusal.NOT_SEATED
    return index


def affordable(felt: Felt, index: int, spare: Halves) -> tuple[Action, ...]:
    box = felt.boxes[index]
    return tuple([action for action in felt.legal(index) if price(box, action) <= spare])


def walk_away(table: Table, players: set[int], moment: Moment) -> Table:
    """Play for these players until the round is over."""
    assert table.felt
    seats = tuple([replace(s, gone=True) if s.player in players else s for s in table.seats])
    return _proceed(replace(table, seats=seats), table.felt.phase, moment)


def time_out(table: Table, players: set[int], moment: Moment) -> Table:
    """Play for these players in this phase alone; a second time running costs their place."""
    again = players.intersection(table.lapsed)
    queue = tuple([entry for entry in table.queue if entry.player not in again])
    lapsed = (*table.lapsed, *sorted(players - again))[-_LAPSES_KEPT:]
    seats = tuple([replace(s, gone=True) if s.player in again else s for s in table.seats])
    table = replace(table.telling(News.LAPSED, again), seats=seats, queue=queue, lapsed=lapsed)
    assert table.felt
    return _proceed(table, table.felt.phase, moment, players)


def _proceed(
    table: Table, phase: Phase | None, moment: Moment, idle: set[int] | None = None
) -> Table:
    """Make the moves that nobody has to choose, then wait for the players or settle."""
    assert table.record
    felt = replay(table.record).felt
    if felt.phase is OVER:
        return _finish(table, table.record, moment)
    if forced := _forced_move(table, felt, moment, idle if felt.phase is phase else None):
        table = replace(table, record=table.record.after(forced))
        if forced.after_hint:
            table = table.with_seat(replace(table.seat_of(table.owners[forced.box]), hinted=False))
        return _proceed(table, phase, moment, idle)

    revision = table.revision + 1
    seats = []
    for seat in table.seats:
        waits = table.waiting_box(seat.player) is not None
        if not waits or seat.timer is None or felt.phase is not phase:
            seat = replace(seat, timer=_turn_timer(table, revision, moment) if waits else None)
        seats.append(seat)
    if felt.phase is not phase:
        table = replace(table, opened=revision, surprise=None)
    return replace(table, seats=tuple(seats), revision=revision, changed_at=moment.now)


def _forced_move(table: Table, felt: Felt, moment: Moment, idle: set[int] | None) -> Move | None:
    for seat in table.seats:
        index = table.waiting_box(seat.player)
        if index is None:
            continue
        choices = affordable(felt, index, moment.funds[seat.player] - table.escrow_of(seat.player))
        if len(choices) == 1:
            return Move(index, choices[0], Manner.FORCED)
        if seat.gone or (idle and seat.player in idle):
            return Move(
                index,
                _move_for_the_absent(felt, index, seat, moment),
                Manner.FORCED,
                short_of_chips=choices != felt.legal(index),
                absent=True,
                avoidable=moment.could_move(seat.player),
                after_hint=seat.hinted,
            )
    return None


def _move_for_the_absent(felt: Felt, index: int, seat: Seat, moment: Moment) -> Action:
    if moment.best_move and not _has_seen(seat, moment):
        return moment.best_move(felt, index)
    if felt.phase is INSURANCE:
        return DECLINE
    draws = HIT in felt.legal(index) and felt.boxes[index].hand.total <= _SAFE_TOTAL
    return HIT if draws else STAND


def _has_seen(seat: Seat, moment: Moment) -> bool:
    return seat.timer is None or seat.timer.revision <= moment.shown


def excusing_the_unaware(table: Table, moment: Moment) -> Moment:
    """For moves that nobody asked for: whoever was not shown their hand could not have moved."""

    def could_move(player: int) -> bool:
        in_plain_view = moment.visible and _has_seen(table.seat_of(player), moment)
        return in_plain_view and moment.could_move(player)

    return moment._replace(could_move=could_move)


def _turn_timer(table: Table, revision: int, moment: Moment) -> Timer:
    if table.seating.timed:
        return moment.timer(table.terms.turn_seconds, revision, patience=ABANDONED_SECONDS)
    return Timer(moment.now + ABANDONED_SECONDS, ABANDONED_SECONDS, revision)


def _finish(table: Table, record: Record, moment: Moment) -> Table:
    stayed = [seat.player for seat in table.seats if not seat.gone]
    return replace(
        table,
        settled_at=moment.now,
        number=table.number + 1,
        revision=table.revision + 1,
        opened=table.revision + 1,
        betting_opened=table.revision + 1,
        changed_at=moment.now,
        seed=moment.fresh_seed,
        seats=(),
        record=None,
        surprise=None,
        last=Result(table.number, record, table.owners),
        regulars=tuple(dict.fromkeys([*[p for p in table.regulars if p in stayed], *stayed])),
    )
