"""A table as the players may see it: no seed, no shoe and no hidden card."""

from typing import NamedTuple

from bot.engine.hand import DECLINE, INSURE, Action
from bot.engine.record import replay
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
    absent: frozenset[int] = frozenset()
    commitment: str = ""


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
    absent: frozenset[int] = frozenset()
    notices: tuple[Notice, ...] = ()
    queue: tuple[int, ...] = ()
    # Only once the table has closed.
    evening: Evening | None = None

    @property
    def shared(self) -> bool:
        return self.group


def project(table: Table, player: int, wallet: Halves) -> TableView:
    """`player` and `wallet` are those of a private table's owner; a group has no use for them."""
    last = _result_in_sight(table)
    offers = [] if table.seating.one_keyboard else _offers(table, player, wallet, bool(last))
    return TableView(
        table.group,
        table.terms,
        table.number,
        table.revision,
        table.opened,
        table.closed,
        commitment(table.seed),
        table.seats,
        table.owners,
        table.felt,
        last,
        tuple([timer for timer in (table.betting_timer, table.regulars_timer) if timer]),
        tuple(offers),
        table.record.absent_boxes if table.record else frozenset(),
        table.notices,
        tuple([entry.player for entry in table.queue]),
        table.evening if table.closed else None,
    )


def _result_in_sight(table: Table) -> ResultView | None:
    """A private result gives way to the next bet. A group's stays above it, and stays above the
    summary if the table closed while it was still news.
    """
    if table.seating.one_keyboard:
        gone = table.closed and table.changed_at - table.settled_at >= state.IDLE_SECONDS
    else:
        gone = bool(table.seats)
    if gone or table.record or not table.last:
        return None
    number, record, owners, standings = table.last
    felt, sealed = replay(record).felt, commitment(record.seed)
    return ResultView(number, record.game, felt, owners, standings, record.absent_boxes, sealed)


def _offers(table: Table, player: int, wallet: Halves, on_result: bool) -> list[Offer]:
    if felt := table.felt:
        moves = [Offer(action) for action in turns.affordable(felt, felt.waiting()[0], wallet)]
        if len(turns.undecided(table, player)) > 1:
            paid = [a for a in (INSURE, DECLINE) if turns.price_of_all(table, player, a) <= wallet]
            moves += [Offer(action, ALL_BOXES) for action in paid]
        return moves
    seat = table.seat_of(player)
    others = []
    if on_result:
        wishes = [Offer(Verb.REPEAT), Offer(Verb.TWICE)]
        others = [Offer(Verb.EDIT_BET)]
    elif seat.asked_all_in_at is not None:
        wishes = [Offer(Verb.CONFIRM_ALL_IN)]
        others = [Offer(Verb.EDIT_BET)]
    else:
        verbs = _WITH_A_BET if seat.bets else (Verb.REPEAT,)
        wishes = [Offer(verb) for verb in (*verbs, Verb.ALL_IN)]
        # A chip that the wallet cannot cover stays, so that its neighbours do not move.
        if wallet >= table.terms.min_bet * HALVES:
            others = [
                Offer(Verb.CHIP, chip) for chip in betting.chips(table.terms, table.chip_step)
            ]
        if not seat.bets:
            # The other games are a press deeper, in the menu.
            games = list(GAMES)[:MAIN_GAMES]
            others += [
                Offer(Verb.GAME, n) for n, game in enumerate(games) if game != table.terms.game
            ]
    offers = []
    for verb, amount, _ in wishes:
        assert isinstance(verb, Verb)
        bets = betting.bets_after(table, player, verb, amount, wallet)
        if not isinstance(bets, Refusal):
            offers.append(Offer(verb, amount, bets))
    return offers + others
