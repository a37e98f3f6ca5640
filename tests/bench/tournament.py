"""A daily tournament that every player of the large database has played to the end."""

import random
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

from bot.engine import tournament as rules
from bot.settings import Settings
from storage import tables, tournament_entries, tournaments
from storage.tables import Place
from storage.tournament_entries import Entry

TOKEN = "0123456789abcdef"


def finish_everyone(path):
    chance = random.Random(1)
    today = Settings(_env_file=None).policy.day(time.time())
    rounds = rules.DEFAULT_ROUNDS
    terms = rules.terms("classic", 30)
    with closing(sqlite3.connect(path)) as sql, sql:
        tournament = tournaments.create(
            sql, TOKEN, "classic", rounds, time.time() + 86_400, day=today
        )
        for stored in tables.every(sql):
            stack = max(round(chance.gauss(rules.START_STACK, 600)), 0)
            score = rules.score(stack, rounds, rounds)
            trail = f" {stack}" * rounds
            entry = Entry(
                tournament.id, stored.owner, stack, played=rounds, score=score, trail=trail
            )
            tournament_entries.save(sql, entry)
            table = replace(stored.table, terms=terms, number=rounds + 1, closed=True)
            tables.create(sql, Place(stored.owner, slot=tournament.id), table)
