"""A table as the players may see it: no seed, no shoe and no hidden card."""

from typing import NamedTuple

from bot.engine.hand import DECLINE, INSURE, Action
from bot.engine.record import Move, decisions, replay
from bot.engine.refusal import Refusal
from bot.engine.round import Felt
from bot.engine.rules import GAMES, HALVES, MAIN_GAMES, Game, Halves
from bot.engine.shoe import commitment
from bot.engine.table import betting, state, turns
from bot.engine.table.evening import Evening
from bot.engine.table.state import ALL_BOXES, Notice, Seat, Standing, Table, Terms, Timer, Verb

_WITH_A_BET = (Verb.ADD_BOX, Verb.HALVE, Verb.TWICE, Verb.CLEAR, Verb.DEAL)


class ResultView(NamedTuple):
    number: int
    game: Game
    felt: Felt
    owners: tuple[int, ...]
    standings: tuple[Standing, ...]
    # The boxes that were played for an absent player.
    absent: frozenset[int]
    # Only if a result names a mistake: each move, with the table as it stood before it.
    decisions: tuple[tuple[Felt, Move], ...]


class Offer(NamedTuple):
    """A private table's button that works now, with the bets that it would leave."""

    verb: Verb | Action
    amount: int = 0
    bets: tuple[int, ...] = ()


class TableView(NamedTuple):
    group: bool
    terms: Terms
    number: int
    revision: int
    opened: int
    closed: bool
    commitment: str
    seats: tuple[Seat, ...]
    owners: tuple[int, ...]
    felt: Felt | None
    last: ResultView | None
    deal_timers: tuple[Timer, ...]
    offers: tuple[Offer, ...]
    notices: tuple[Notice, ...]
    queue: tuple[int, ...]
    absent: frozenset[int] = frozenset()
    # Only once the table has closed.
    evening: Evening | None = None


def project(table: Table, player: int, wallet: Halves) -> TableView:
    """`player` and `wallet` are those of a private table's owner; a group has no use for them."""
    last = _result_in_sight(table)
    offers = (
        [] if table.seating.one_keyboard else _offers(table, player, wallet, on_result=bool(last))
    )
    return TableView(
        group=table.group,
        terms=table.terms,
        number=table.number,
        revision=table.revision,
        opened=table.opened,
        closed=table.closed,
        commitment=commitment(table.seed),
        seats=table.seats,
        owners=table.owners,
        felt=table.felt,
        last=last,
        deal_timers=tuple(
            [timer for timer in (table.betting_timer, table.regulars_timer) if timer]
        ),
        offers=tuple(offers),
        absent=table.record.absent_boxes if table.record else frozenset(),
        notices=table.notices,
        queue=tuple([entry.player for entry in table.queue]),
        evening=table.evening if table.closed else None,
    )


def _result_in_sight(table: Table) -> ResultView | None:
    """A private result gives way to the next bet. A group's stays until it is old and summed up."""
    summed_up = table.closed and table.changed_at - table.settled_at >= state.IDLE_SECONDS
    gone = summed_up if table.seating.one_keyboard else table.seats
    if gone or table.record or not table.last or table.last.number < table.first_shown_round:
        return None
    number, record, owners, standings = table.last
    any_mistake = any(standing.mistake for standing in standings)
    return ResultView(
        number=number,
        game=record.game,
        felt=replay(record).felt,
        owners=owners,
        standings=standings,
        absent=record.absent_boxes,
        decisions=tuple(decisions(record)) if any_mistake else (),
    )


def _offers(table: Table, player: int, wallet: Halves, *, on_result: bool) -> list[Offer]:
    if felt := table.felt:
        moves = [Offer(action) for action in turns.affordable(felt, felt.waiting()[0], wallet)]
        if len(turns.undecided(table, player)) > 1:
            paid = [a for a in (INSURE, DECLINE) if turns.price_of_all(table, player, a) <= wallet]
            moves += [Offer(action, ALL_BOXES) for action in paid]
        return moves
    seat = table.seat_of(player)
    terms = table.terms
    others = [Offer(Verb.EDIT_BET)]
    if on_result:
        wishes = [Verb.REPEAT, Verb.TWICE]
    elif seat.asked_all_in_at is not None:
        wishes = [Verb.CONFIRM_ALL_IN]
    else:
        wishes = [*(_WITH_A_BET if seat.bets else [Verb.REPEAT]), Verb.ALL_IN]
        # A chip that the wallet cannot cover stays, so that its neighbours do not move.
        chips = betting.chips(terms, table.chip_step) if wallet >= terms.min_bet * HALVES else []
        # The other games are a press deeper, in the menu.
        games = [] if seat.bets else list(GAMES)[:MAIN_GAMES]
        others = [Offer(Verb.CHIP, chip) for chip in chips]
        others += [Offer(Verb.GAME, n) for n, game in enumerate(games) if game != terms.game]
    asked = [(verb, betting.bets_after(table, player, verb, 0, wallet)) for verb in wishes]
    return [Offer(verb, 0, bets) for verb, bets in asked if not isinstance(bets, Refusal)] + others
