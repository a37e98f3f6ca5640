"""Whether good play wins: seeded weeks and tournaments, through the real engine and rankings."""

import random
import sqlite3
from collections import Counter
from contextlib import closing
from functools import cache

from bot.casino.players import rankings
from bot.casino.session import Session
from bot.engine import tournament
from bot.engine.hand import DECLINE, HIT, STAND
from bot.engine.payout import settle_box
from bot.engine.record import Manner, Move, Record
from bot.engine.round import OVER, act, deal
from bot.engine.rules import GAMES, HALVES
from bot.engine.shoe import SeededShoe
from bot.engine.table.turns import affordable
from bot.settings import Settings
from bot.strategy.review import Mark, marks_of, review
from bot.strategy.simulation import _choose
from bot.strategy.values import action_values
from storage import players, schema, scores
from tests.bench.run import report

_POLICY = Settings(_env_file=None).policy
_GAME = "classic"
_A_SIDE = 50
_ROUNDS_A_WEEK = range(40, 101)
_WEEK_SECONDS = 7 * 24 * 60 * 60
_FIRST_WEEK = 1_800_000_000
# A round is played for a wallet that holds up to this many more bets.
_MOST_SPARE_BETS = 4
# In chips, for a wallet in chips.
_BETS = {
    "the minimum": lambda _: _POLICY.min_bet,
    "the maximum": lambda wallet: min(wallet, _POLICY.max_bet),
    "half the wallet": lambda wallet: min(max(wallet // 2, _POLICY.min_bet), _POLICY.max_bet),
}


def _perfect(felt, choices):
    """The best move that they can afford."""
    best = _choose(felt)
    return best if best in choices else max(choices, key=action_values(felt, 0).__getitem__)


def _poor(felt, choices):
    """As the dealer plays: draws below 17, and never doubles, splits, surrenders or insures."""
    if DECLINE in choices:
        return DECLINE
    draws = HIT in choices and felt.boxes[0].hand.total < 17
    return HIT if draws or STAND not in choices else STAND


def _play(game, seed, choose, bet, funds):
    """Gives the round's record and its net."""
    rules = GAMES[game]
    moves = []
    round_ = deal(rules, (bet,), SeededShoe(rules, seed))
    while (felt := round_.felt).phase is not OVER:
        choices = affordable(felt, 0, funds - felt.boxes[0].staked)
        if len(choices) == 1:
            moves.append(Move(0, choices[0], Manner.FORCED))
        else:
            moves.append(Move(0, choose(felt, choices), Manner.OWN, choices != felt.legal(0)))
        round_ = act(round_, 0, moves[-1].action)
    record = Record(game, (), seed, (), (bet,), tuple(moves))
    return record, settle_box(rules, felt.boxes[0], felt.dealer)


@cache
def _stock(choose, spare_bets, size):
    """Reviewed rounds of one chip, which weeks draw from: playing each afresh takes too long."""
    funds = (1 + spare_bets) * HALVES
    rounds = [_play(_GAME, f"week:{number}", choose, 1, funds) for number in range(size)]
    return [(net, review(record, [0])) for record, net in rounds]


def _enter_a_week(session, player, choose, bet_of, chance, stock_size):
    """From a newcomer's wallet. Whoever goes broke is rescued at once, and plays on."""
    wallet = _POLICY.start_chips * HALVES
    won = 0
    verdicts = []
    for _ in range(chance.choice(_ROUNDS_A_WEEK)):
        if wallet < _POLICY.min_bet * HALVES:
            wallet += _POLICY.rescue_chips * HALVES
        bet = bet_of(wallet // HALVES)
        spare_bets = min(wallet // (bet * HALVES) - 1, _MOST_SPARE_BETS)
        net, reviewed = chance.choice(_stock(choose, spare_bets, stock_size))
        wallet += net * bet
        won += net * bet
        verdicts += reviewed
    # The rankings keep only sums, so the whole week is entered at once.
    marks = marks_of(verdicts)
    week = _POLICY.week(session.wall)
    scores.add(session.sql, player, None, week, won, len(marks), marks.count(Mark.RIGHT))
    return marks


def _weeks(run, perfect_bet, poor_bet):
    """Gives the weeks in which only perfect players came first, by accuracy and by winnings."""
    chance = random.Random(1)
    firsts = Counter()
    marks = {_perfect: Counter(), _poor: Counter()}
    sides = [(_perfect, _BETS[perfect_bet])] * _A_SIDE + [(_poor, _BETS[poor_bet])] * _A_SIDE
    path = run.fresh()
    schema.migrate(path)
    with closing(sqlite3.connect(path)) as sql:
        everyone = [players.create(sql, n, f"Игрок {n}") for n in range(1, len(sides) + 1)]
        for week in range(run.scaled(100)):
            now = _FIRST_WEEK + week * _WEEK_SECONDS
            session = Session(sql, _POLICY, now, now, ())
            for player, (choose, bet_of) in zip(everyone, sides, strict=True):
                made = _enter_a_week(session, player, choose, bet_of, chance, run.scaled(10_000))
                marks[choose].update(made)
            for measure in ("skill", "net"):
                leaders = rankings.ranking(session, everyone[0], None, measure, "week").leaders
                first = [leader.player_id for leader in leaders if leader.place == 1]
                firsts[measure] += max(first) <= _A_SIDE
    return firsts["skill"], firsts["net"], [100 * c[Mark.RIGHT] / c.total() for c in marks.values()]


def _rounds_lasted(game, choose, entrant):
    """Of the longest tournament, betting as much as is allowed."""
    stack = tournament.START_STACK
    rounds = max(tournament.ROUND_COUNTS)
    for played in range(rounds):
        if tournament.is_out(stack, played, rounds):
            return played
        bet = min(stack // HALVES, tournament.MAX_BET)
        stack += _play(game, f"{entrant}:{played}", choose, bet, stack)[1]
    return rounds


async def weeks(run):
    pairs = [("the minimum", bet) for bet in _BETS] + [(bet, bet) for bet in list(_BETS)[1:]]
    for perfect_bet, poor_bet in pairs:
        by_accuracy, by_winnings, (perfect, poor) = _weeks(run, perfect_bet, poor_bet)
        print(f"perfect players bet {perfect_bet}, poor ones {poor_bet}")
        print(f"  right decisions: {perfect:.1f}% against {poor:.1f}%")
        of = f" of {run.scaled(100)}"
        report("  weeks with a perfect player first by accuracy", [by_accuracy], of)
        report("  the same by winnings", [by_winnings], of)
    _stock.cache_clear()


async def broke(run):
    """Someone is broke if they cannot pay the minimum while rounds are left."""
    entrants = run.scaled(2000)
    for game in GAMES:
        for name, choose in (("perfect", _perfect), ("poor", _poor)):
            lasted = [_rounds_lasted(game, choose, entrant) for entrant in range(entrants)]
            for rounds in tournament.ROUND_COUNTS:
                share = 100 * sum(each < rounds for each in lasted) / entrants
                label = f"broke in {rounds} rounds, of {entrants:,} {name} maximum bettors: {game}"
                report(label, [share], "%", 1)
