"""What the ledger's triggers keep agrees with the ledger itself."""

import random
import shutil
import sqlite3
from contextlib import closing

from storage import ledger, players, schema
from tests.support.program import DATA


def assert_agrees(sql):
    summed = sql.execute("SELECT count(*), sum(balance), sum(escrow) FROM players").fetchone()
    assert ledger.totals(sql) == summed
    query = "SELECT at, kind, wallet FROM transfers WHERE player_id = ? ORDER BY id DESC LIMIT 10"
    for (player_id,) in sql.execute("SELECT id FROM players").fetchall():
        assert ledger.latest(sql, player_id) == sql.execute(query, (player_id,)).fetchall()


def test_totals_and_latest_transfers_hold_through_an_upgrade_and_thousands_of_transfers(tmp_path):
    path = tmp_path / "bot.db"
    shutil.copy(DATA / "format-7.db", path)
    schema.migrate(path)
    chance = random.Random(1)
    everyone = []
    with closing(sqlite3.connect(path)) as sql:
        assert_agrees(sql)
        for step in range(2500):
            if step % 100 == 0:
                everyone.append(players.create(sql, 10**6 + step, ""))
                ledger.transfer(sql, everyone[-1], "start", step, 10**6)
                assert_agrees(sql)
            stake = chance.randrange(1, 100)
            ledger.transfer(sql, chance.choice(everyone), "stake", step, -stake, stake, (1, step))
        assert_agrees(sql)
        assert sql.execute("SELECT last_transfer FROM ledger_totals").fetchone() == (2000,)
