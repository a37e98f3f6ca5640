"""Short ways to a table in a given state. Each change gives the next table, or a refusal."""

from collections import defaultdict
from dataclasses import replace

from bot.engine.hand import STAND
from bot.engine.rules import HALVES
from bot.engine.table import betting, lifecycle, presses
from bot.engine.table.state import Moment, Press, Table, Terms, Verb

ANN, BOB, CAT, DAN, EVE, FAY, GUS = range(1, 8)
FIVE = (ANN, BOB, CAT, DAN, EVE)
NOW = 1000
TERMS = Terms("classic", (), min_bet=10, max_bet=500, betting_seconds=20, turn_seconds=30)


def cards(*hands, up="9H", then=""):
    """The seed that deals these hands, such as "KS 6D", and then draws `then`."""
    firsts = [hand.split()[0] for hand in hands]
    seconds = [hand.split()[1] for hand in hands]
    return " ".join([*firsts, up, *seconds, *then.split()])


def moment(after=0, chips=None, **changes):
    """Seconds after the start. Everything has been shown, and everyone has 1,000 chips."""
    funds = defaultdict(lambda: 1000 * HALVES)
    for player, count in (chips or {}).items():
        funds[player] = count * HALVES
    usual = Moment(
        now=NOW + after,
        shown=10**9,
        fresh_seed="KS QS",
        funds=funds,
        phrases=defaultdict(str),
        visible=True,
        could_move=lambda _: True,
    )
    return usual._replace(**changes)


def private(seed="KS QS"):
    return Table(group=False, terms=TERMS, game="classic", seed=seed)


def shared(seed="KS QS"):
    return replace(private(seed), group=True)


def bet(table, player, *bets, **when):
    return betting.place(table, player, bets, moment(**when))


def with_bets(table, *players):
    for player in players:
        table = bet(table, player, 100)
    return table


def press(table, player, verb, amount=0, **when):
    """On the newest keyboard."""
    return presses.apply_press(table, player, Press(verb, amount, table.revision), moment(**when))


def all_press(table, players, verb, **when):
    for player in players:
        table = press(table, player, verb, **when)
    return table


def dealt(table, *players):
    return all_press(with_bets(table, *players), players, Verb.DEAL)


def after_a_round(table, *players):
    """It needs hands that can stand, which the default seed gives."""
    return all_press(dealt(table, *players), players, STAND)


def expired(table, after, **when):
    return lifecycle.expire(table, moment(after, **when), NOW + after)


def moves(table):
    """Those of the round in play, or else of the last one."""
    return (table.record or table.last.record).moves


def actions(table):
    return [move.action for move in moves(table)]


def queued(table):
    return [entry.player for entry in table.queue]
