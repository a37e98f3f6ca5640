"""A daily tournament that every player of the large database has entered."""

import random
import sqlite3
import time
from contextlib import closing

from bot.engine import tournament as rules
from bot.engine.table.state import Table
from bot.settings import Settings
from storage import tables, tournament_entries, tournaments
from storage.tables import Place
from storage.tournament_entries import Entry
from tests.bench.large_database import PLAYERS

TOKEN = "0123456789abcdef"


def enter_everyone(path):
    """Each has stopped somewhere along the way, and has a table to be closed."""
    chance, today = random.Random(1), Settings(_env_file=None).policy.day(time.time())
    with closing(sqlite3.connect(path)) as sql, sql:
        held = tournaments.create(sql, TOKEN, "classic", 20, time.time() + 3600, day=today)
        terms = rules.terms("classic", 30)
        for player in range(1, PLAYERS + 1):
            stack, played = chance.randrange(20, 6000), chance.randrange(1, 20)
            tournament_entries.save(sql, Entry(held.id, player, stack, played=played, score=stack))
            table = Table(False, terms, "classic", chance.randbytes(32).hex(), played + 1)
            tables.create(sql, Place(player, slot=held.id), table)


def ask(path, query):
    with closing(sqlite3.connect(path)) as sql, sql:
        return sql.execute(query).fetchall()
