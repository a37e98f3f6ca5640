"""100,000 players and a million rounds: real rounds, repeated, entered by the storage layer."""

import random
import sqlite3
import time
from collections import Counter
from contextlib import closing

from bot.engine.hand import DECLINE, STAND
from bot.engine.payout import settle_box
from bot.engine.record import Move, Record, replay
from bot.engine.round import INSURANCE
from bot.engine.table.state import Result, Standing, Table
from bot.settings import Settings
from storage import history, ledger, players, schema, scores, stats, tables
from storage.chats import ChatSettings
from storage.tables import Place

PLAYERS = 100_000
_ROUNDS_A_PLAYER = 10
# A tenth of the rounds are this player's, so that one history is very long.
REGULAR = 500


def _sample(chance):
    record = Record("classic", (), chance.randbytes(32).hex(), (), (10,))
    while (felt := replay(record).felt).waiting():
        record = record.after(Move(0, DECLINE if felt.phase is INSURANCE else STAND))
    return record, settle_box(felt.rules, felt.boxes[0], felt.dealer)


def build(path, count):
    """Everyone has played this week, and has enough decisions to be ranked by accuracy."""
    chance = random.Random(1)
    now = time.time()
    policy = Settings(_env_file=None).policy
    terms = policy.terms(ChatSettings(), "classic")
    week = policy.week(now)
    samples = [_sample(chance) for _ in range(5000)]
    schema.migrate(path)
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute("PRAGMA cache_size = -1000000")
        everyone = [players.create(sql, n, f"Игрок {n}") for n in range(1, count + 1)]
        for player in everyone:
            ledger.transfer(sql, player, "start", now, 10**7 if player.id == REGULAR else 2000)
        played = Counter()
        won = Counter()
        for _ in range(count * _ROUNDS_A_PLAYER):
            player = everyone[REGULAR - 1] if chance.random() < 0.1 else chance.choice(everyone)
            record, net = chance.choice(samples)
            played[player.id] += 1
            won[player.id] += net
            key = (player.id, played[player.id])
            ledger.transfer(sql, player, "stake", now, -20, 20, key)
            ledger.transfer(sql, player, "settle", now, 20 + net, -20, key)
            history.add_result(
                sql, player.id, history.add_round(sql, now, *key, record), [0], net, player.balance
            )
            stats.add_round(sql, player.id, "classic", net, 0, 0)
        sql.execute("UPDATE results SET mistakes = 0, counted = 1")
        for player in everyone:
            player.active_day = policy.day(now)
            player.last_game = "classic"
            players.save(sql, player)
            decisions = chance.randrange(scores.DECISIONS_TO_RANK, 500)
            correct = chance.randrange(decisions // 2, decisions + 1)
            scores.add(sql, player, None, week, won[player.id])
            scores.add_decisions(sql, player, None, week, decisions, correct)
        for player in everyone:
            number = played[player.id]
            last = Result(
                number, samples[0][0], (player.id,), (Standing(player.id, player.balance, ()),)
            )
            table = Table(
                group=False,
                terms=terms,
                game="classic",
                seed=chance.randbytes(32).hex(),
                number=number + 1,
                last=last,
            )
            tables.create(sql, Place(player.id), table)


def query(path, statement):
    with closing(sqlite3.connect(path, timeout=30)) as sql, sql:
        return sql.execute(statement).fetchall()
