"""100,000 players and a million rounds: real rounds, repeated, entered by the storage layer.

Everyone has played this week, has enough decisions to be ranked, is in one large group, and has
finished today's tournament. Nearly all have solved today's puzzle.
Each has a private table, a tournament's and an idle inline one.
"""

import hashlib
import random
import sqlite3
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from bot.engine import tournament as tournament_rules
from bot.engine.hand import DECLINE, STAND
from bot.engine.payout import settle_box
from bot.engine.record import Move, Record, replay
from bot.engine.round import INSURANCE
from bot.engine.table.state import Result, Standing, Table
from bot.settings import Settings
from bot.strategy.drills import HANDS
from storage import (
    chat_bans,
    history,
    ledger,
    players,
    quizzes,
    schema,
    scores,
    stats,
    tables,
    tournament_entries,
    tournaments,
)
from storage.chats import ChatSettings
from storage.tables import Place
from storage.tournament_entries import Entry
from tests.support.program import ROOT

PLAYERS = 100_000
# A tenth of the rounds are this player's, so that one history is very long.
REGULAR = 500
TOURNAMENT_TOKEN = "0123456789abcdef"
GROUP_OF_EVERYONE = -5_000_000
# The largest group whose richest are found by sorting its members.
MIDDLING_GROUP = -5_000_001
MIDDLING_GROUP_SIZE = 7900

_POLICY = Settings(_env_file=None).policy
_TERMS = _POLICY.terms(ChatSettings(), "classic")
_ROUNDS_A_PLAYER = 10
_STAKE = 20
_YET_TO_SOLVE = 2000
_FIRST_INLINE_CHAT = -(2**60)


def version():
    """A file that was built for another day or another schema is of no use."""
    sources = [Path(__file__), *sorted((ROOT / "storage" / "migrations").glob("*.sql"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    return f"{_POLICY.day(time.time())}-{digest.hexdigest()[:8]}"


def build(path, count):
    chance = random.Random(1)
    now = time.time()
    samples = [_sample(chance) for _ in range(5000)]
    schema.migrate(path)
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute("PRAGMA cache_size = -1000000")
        sql.execute("PRAGMA synchronous = OFF")
        everyone = [players.create(sql, n, f"Игрок {n}") for n in range(1, count + 1)]
        for player in everyone:
            ledger.transfer(sql, player, "start", now, 10**7 if player.id == REGULAR else 2000)
        played, won = _enter_rounds(sql, everyone, samples, chance, now)
        for player in everyone:
            _rank(sql, player, won[player.id], chance, now)
            _leave_a_private_table(sql, player, played[player.id], samples[0][0], chance, now)
        _finish_the_tournament(sql, everyone, chance, now)
        _leave_inline_tables(sql, everyone, chance, now)
        _solve_the_puzzle(sql, everyone[_YET_TO_SOLVE:], chance, now)


def _sample(chance):
    record = Record("classic", (), chance.randbytes(32).hex(), (), (10,))
    while (felt := replay(record).felt).waiting():
        record = record.after(Move(0, DECLINE if felt.phase is INSURANCE else STAND))
    return record, settle_box(felt.rules, felt.boxes[0], felt.dealer)


def _enter_rounds(sql, everyone, samples, chance, now):
    """Gives each player's count of rounds, and their winnings."""
    played = Counter()
    won = Counter()
    for _ in range(len(everyone) * _ROUNDS_A_PLAYER):
        player = everyone[REGULAR - 1] if chance.random() < 0.1 else chance.choice(everyone)
        record, net = chance.choice(samples)
        played[player.id] += 1
        won[player.id] += net
        table_and_round = (player.id, played[player.id])
        ledger.transfer(sql, player, "stake", now, -_STAKE, _STAKE, table_and_round)
        ledger.transfer(sql, player, "settle", now, _STAKE + net, -_STAKE, table_and_round)
        round_id = history.add_round(sql, now, *table_and_round, record, None)
        history.add_result(sql, player.id, round_id, [0], net, player.balance, mistakes=0)
        stats.add_round(sql, player.id, "classic", net, 0, 0, stats.Review(0, 0, 0, 0))
    return played, won


def _rank(sql, player, won, chance, now):
    player.active_day = _POLICY.day(now)
    player.last_game = "classic"
    players.save(sql, player)
    week = _POLICY.week(now)
    decisions = chance.randrange(scores.DECISIONS_TO_RANK, 500)
    correct = chance.randrange(decisions // 2, decisions + 1)
    scores.add(sql, player, GROUP_OF_EVERYONE, week, won, decisions, correct)
    chat_bans.note_visit(sql, GROUP_OF_EVERYONE, player.id, now)
    if player.id <= MIDDLING_GROUP_SIZE:
        scores.add(sql, player, MIDDLING_GROUP, week, 0, decisions, correct)
        chat_bans.note_visit(sql, MIDDLING_GROUP, player.id, now)


def _new_table(chance, terms, **state):
    return Table(terms=terms, game="classic", seed=chance.randbytes(32).hex(), **state)


def _leave_a_private_table(sql, player, rounds, record, chance, now):
    """The private table takes the player's id, under which the rounds were entered."""
    last = Result(rounds, record, (player.id,), (Standing(player.id, player.balance, ()),))
    table = _new_table(chance, _TERMS, group=False, number=rounds + 1, last=last, changed_at=now)
    assert tables.create(sql, Place(player.id), table).id == player.id


def _finish_the_tournament(sql, everyone, chance, now):
    rounds = tournament_rules.DAILY_ROUNDS
    terms = tournament_rules.terms("classic", 30, tournament_rules.MAX_BET)
    tournament = tournaments.create(
        sql, TOURNAMENT_TOKEN, "classic", rounds, now + 86_400, day=_POLICY.day(now)
    )
    for player in everyone:
        stack = max(round(chance.gauss(tournament_rules.START_STACK, 600)), 0)
        entry = Entry(
            tournament.id,
            player.id,
            stack,
            played=rounds,
            score=tournament_rules.score(stack, rounds, rounds),
            trail=f" {stack}" * rounds,
        )
        tournament_entries.save(sql, entry)
        table = _new_table(chance, terms, group=False, number=rounds + 1, closed=True)
        tables.create(sql, Place(player.id, slot=tournament.id), table)


def _leave_inline_tables(sql, everyone, chance, now):
    for player in everyone:
        place = Place(_FIRST_INLINE_CHAT - player.id, inline_id=f"inline-{player.id}")
        tables.create(sql, place, _new_table(chance, _TERMS, group=True, changed_at=now))


def _solve_the_puzzle(sql, solvers, chance, now):
    """The bot picks the questions when the first player asks for them."""
    day = _POLICY.day(now)
    puzzle = quizzes.create(sql, "puzzle", tournament_rules.game_of_day(day), "", day, [])
    for player in solvers:
        answers = [quizzes.Answer(STAND, chance.random() < 0.8) for _ in range(HANDS)]
        score = sum(answer.right for answer in answers)
        quizzes.save(sql, quizzes.Attempt(puzzle, player.id, answers, now, score, streak=1))
        puzzle.finishers += 1
        puzzle.right_answers += score
    quizzes.save_quiz(sql, puzzle)


def query(path, statement):
    with closing(sqlite3.connect(path, timeout=30)) as sql, sql:
        return sql.execute(statement).fetchall()
