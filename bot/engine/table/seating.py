"""Who gets a shared table's five boxes: the queue, and taking turns."""

from bot.engine.rules import BOXES, HALVES, Chips
from bot.engine.table.copying import replace
from bot.engine.table.state import Moment, News, Seat, Table, Waiting

MAX_QUEUE = 50


def room_for(table: Table, player: int) -> int:
    """How many boxes the player may have at the next deal without waiting."""
    owners = table.owners
    if table.record or (table.queue and player not in owners + table.reserved):
        return 0
    others = [owner for owner in owners if owner != player]
    kept = [other for other in table.reserved if other != player and other not in owners]
    free = BOXES - len(others) - len(kept)
    return min(free, 1) if table.queue else free


def enqueue(table: Table, player: int, bets: tuple[Chips, ...], now: float) -> Table:
    """A changed bet keeps the player's place; an empty one leaves the queue."""
    if not bets:
        return replace(table, queue=tuple([w for w in table.queue if w.player != player]))
    if not table.place_of(player):
        return replace(table, queue=(*table.queue, Waiting(player, bets, now)))
    queue = [w._replace(bets=bets) if w.player == player else w for w in table.queue]
    return replace(table, queue=tuple(queue))


def fill(table: Table, moment: Moment) -> Table:
    """Seat the queue on free boxes, and on any that others hold beyond their first."""
    while table.queue:
        first = table.queue[0]
        rest = replace(table, queue=table.queue[1:])
        if not _can_pay(table, first.player, first.bets[:1], moment):
            table = rest.telling(News.DROPPED, [first.player])
        elif room_for(replace(table, queue=()), first.player) > 0:
            table = _seat(rest, first.player, first.bets[:1])
        elif greedy := max((s for s in table.seats if len(s.bets) > 1), key=_boxes, default=None):
            trimmed = replace(greedy, bets=greedy.bets[:-1], changed=table.revision + 1)
            table = table.with_seat(trimmed).telling(News.ONE_BOX, [greedy.player])
        else:
            break
    return table


def rotate(table: Table, moment: Moment) -> Table:
    """After a round: the queue sits down, and those who have sat longest make room for it."""
    able = [w for w in table.queue if _can_pay(table, w.player, w.bets[:1], moment)]
    table = table.telling(News.DROPPED, [w.player for w in table.queue if w not in able])
    outsiders = [w for w in able if w.player not in table.regulars]
    coming = outsiders[:BOXES]
    leaving = max(len(table.regulars) + len(coming) - BOXES, 0)
    gave_way = table.regulars[:leaving]
    staying = table.regulars[leaving:]
    table = replace(
        table.telling(News.GAVE_WAY, gave_way),
        queue=(*outsiders[BOXES:], *[w for w in able if w.player in gave_way]),
        regulars=(*staying, *[w.player for w in coming]),
        reserved=staying,
    )
    for player, bets, _ in (*coming, *[w for w in able if w.player in staying]):
        fits = len(bets) <= room_for(replace(table, reserved=table.regulars), player)
        whole = fits and _can_pay(table, player, bets, moment)
        table = _seat(table, player, bets if whole else bets[:1])
    return table


def _boxes(seat: Seat) -> int:
    return len(seat.bets)


def _can_pay(table: Table, player: int, bets: tuple[Chips, ...], moment: Moment) -> bool:
    """Wallets and limits may have changed while the player waited."""
    within = table.terms.allows(bets)
    return within and sum(bets) * HALVES <= moment.funds[player]


def _seat(table: Table, player: int, bets: tuple[Chips, ...]) -> Table:
    seat = Seat(player, bets, changed=table.revision + 1)
    return table.with_seat(seat).telling(News.SEATED, [player])
