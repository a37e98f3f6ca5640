"""/start in private: a first hand in one tap, the way back to a hand, or what waits today."""

from typing import NamedTuple

from bot.casino import daily
from bot.casino.coach import progress
from bot.casino.players import free_chips
from bot.casino.session import Visit
from bot.casino.snapshot import Gift
from bot.casino.table import play
from bot.casino.table.apply import Show, table_here
from bot.casino.table.outcomes import PressOutcome
from bot.engine.refusal import Refusal
from bot.engine.rules import HALVES, Chips, Game
from bot.engine.table.state import Press, Verb
from storage import history, tables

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
    returning: bool
    waiting: tuple[str, ...]
    due_for_review: int


def offer(visit: Visit) -> Welcome:
    own = tables.at(visit.sql, visit.place)
    candidates = (visit.stored_table(), own)
    live = next((stored for stored in candidates if stored and stored.table.record), None)
    tournament = visit.find_tournament(live.tournament_id) if live and live.tournament_id else None
    steps = daily.steps_left(visit)
    return Welcome(
        bet=_modest_bet(visit),
        number=own.table.number if own else 1,
        gift=free_chips.available(visit, visit.player),
        in_round=live is not None,
        token=tournament.token if tournament else "",
        returning=bool(history.newest(visit.sql, visit.player.id, 0, 1)),
        waiting=tuple([step for step in steps if step in ("puzzle", "tournament")]),
        due_for_review=progress.due_count(visit, visit.player.id),
    )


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
