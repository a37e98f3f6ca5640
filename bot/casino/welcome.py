"""/start in private: a first hand in one tap, the way back to a hand, or what waits today."""

from typing import NamedTuple

from bot.casino.coach import progress
from bot.casino.players import free_chips
from bot.casino.session import Gift, Visit
from bot.casino.table import play
from bot.casino.table.apply import Show, table_here
from bot.casino.table.outcomes import PressOutcome
from bot.engine.refusal import Refusal
from bot.engine.rules import HALVES, Chips, Game
from bot.engine.table.state import Press, Verb
from storage import history, tables, tournament_entries, tournaments

FIRST_GAME: Game = "classic"
_FIRST_BET_IN_MINIMUMS = 5
_BETS_IN_THE_WALLET = 10


class Welcome(NamedTuple):
    # None if the wallet cannot pay it.
    bet: Chips | None
    # The number of the round that the bet is offered for.
    number: int
    gift: Gift | None
    in_round: bool
    # The tournament's link, if the round in play is there.
    token: str
    # Whether they have played before, and which of "puzzle" and "tournament" they can do today.
    returning: bool = False
    waiting: tuple[str, ...] = ()


def offer(visit: Visit) -> Welcome:
    own = tables.at(visit.sql, visit.place)
    opened = visit.stored_table()
    live = next((stored for stored in (opened, own) if stored and stored.table.record), None)
    tournament = live and tournaments.by_id(visit.sql, live.tournament_id or 0)
    gift = free_chips.available(visit, visit.player)
    number = own.table.number if own else 1
    offer = Welcome(
        _modest_bet(visit), number, gift, live is not None, tournament.token if tournament else ""
    )
    returning = bool(history.newest(visit.sql, visit.player.id, 0, 1))
    return offer._replace(returning=returning, waiting=_waiting(visit))


def _waiting(visit: Visit) -> tuple[str, ...]:
    sql = visit.sql
    player = visit.player.id
    today = visit.policy.day(visit.wall)
    daily = tournaments.of_day(sql, today)
    entry = daily and tournament_entries.find(sql, daily.id, player)
    solved = progress.has_solved_todays_puzzle(visit, player)
    done = {"puzzle": solved, "tournament": daily and entry and entry.is_done(daily.rounds)}
    return tuple([name for name in done if not done[name]])


def deal_first_hand(visit: Visit, bet: Chips, number: int) -> PressOutcome:
    """The button deals once. Pressed again, it only brings the table down."""
    play.open_table(visit, None)
    table = table_here(visit).table
    if table.record or table.number != number:
        return None
    if refused := play.open_table(visit, FIRST_GAME) or play.place_bet(visit, (bet,)):
        return refused
    stored = table_here(visit)
    outcome = play.act(visit, stored, Press(Verb.DEAL, 0, stored.table.revision), Show.ANEW)
    return play.refused(visit, stored, outcome) if isinstance(outcome, Refusal) else outcome


def _modest_bet(visit: Visit) -> Chips | None:
    terms = play.terms_of(visit, FIRST_GAME)
    chips = visit.player.balance // HALVES
    bet = min(terms.min_bet * _FIRST_BET_IN_MINIMUMS, terms.max_bet)
    if chips < bet * _BETS_IN_THE_WALLET:
        bet = terms.min_bet
    return Chips(bet) if bet <= chips else None
