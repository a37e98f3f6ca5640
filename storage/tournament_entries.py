"""Each entrant's stack and progress in a tournament."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.rules import Halves
from bot.engine.tournament import FINISHED
from storage.chat_bans import MAY_PLAY
from storage.database import Sql
from storage.players import Player
from storage.tournaments import Tournament


@dataclass(slots=True)
class Entry:
    tournament_id: int
    player_id: int
    stack: Halves
    escrow: Halves = 0
    played: int = 0
    score: int = 0
    # The stack after each round, with spaces between.
    trail: str = ""
    # What the unplayed rounds cost at the close, under an earlier version's rules.
    fine: Halves = 0
    prize: Halves = 0
    # The player's data was erased, the rounds of this entry included.
    forgotten: bool = False
    # They have no place: they are banned, or could not play in its group when it closed.
    excluded: bool = False
    decisions: int = 0
    correct: int = 0

    @property
    def chips(self) -> Halves:
        return self.stack + self.escrow

    def is_done(self, rounds: int) -> bool:
        """Whether they have played every round, or have no chips left to bet."""
        return self.played >= rounds or self.score < 0


class Ranked(NamedTuple):
    place: int
    entry: Entry
    name: str


_ENTRIES = "SELECT * FROM entries WHERE tournament_id = ?"
_SAVE = f"REPLACE INTO entries VALUES ({', '.join(['?' for _ in Entry.__slots__])})"
_RANKED = """FROM entries INDEXED BY entries_ranked
    WHERE tournament_id = :tournament AND played > 0 AND NOT excluded"""


def find(sql: Sql, tournament_id: int, player_id: int) -> Entry | None:
    row = sql.execute(f"{_ENTRIES} AND player_id = ?", (tournament_id, player_id)).fetchone()
    return Entry(*row) if row else None


def save(sql: Sql, entry: Entry) -> None:
    values = [getattr(entry, name) for name in Entry.__slots__]
    sql.execute(_SAVE, values)


def after(sql: Sql, tournament_id: int, player_id: int, limit: int) -> list[Entry]:
    query = f"{_ENTRIES} AND player_id > ? ORDER BY player_id LIMIT ?"
    return [Entry(*row) for row in sql.execute(query, (tournament_id, player_id, limit))]


def count(sql: Sql, tournament_id: int) -> int:
    query = "SELECT count(*) FROM entries WHERE tournament_id = ?"
    return int(sql.execute(query, (tournament_id,)).fetchone()[0])


def place_of(sql: Sql, tournament: Tournament, entry: Entry, now: float) -> int | None:
    """Equal scores share a place. An entrant who has played no round has none."""
    if not entry.played or entry.excluded:
        return None
    ranked, parameters = _ranked(tournament, now)
    ahead = f"SELECT count(*) + 1 {ranked} AND score > :score"
    row = sql.execute(
        f"SELECT ({ahead}) {ranked} AND score = :score AND player_id = :player",
        parameters | {"score": entry.score, "player": entry.player_id},
    ).fetchone()
    return int(row[0]) if row else None


def leaders(sql: Sql, tournament: Tournament, limit: int, now: float) -> list[Ranked]:
    """In the daily tournament, those who hide from everyone's ranking have no name."""
    ranked, parameters = _ranked(tournament, now)
    name = (
        "SELECT name FROM players WHERE id = player_id AND NOT (forgotten OR unlisted AND :daily)"
    )
    rows = sql.execute(
        f"SELECT *, ({name}) {ranked} ORDER BY score DESC LIMIT :limit",
        parameters | {"daily": bool(tournament.day), "limit": limit},
    )
    named = [(Entry(*row[:-1]), row[-1] or "") for row in rows]
    scores = [entry.score for entry, _ in named]
    return [Ranked(scores.index(entry.score) + 1, entry, name) for entry, name in named]


def _ranked(tournament: Tournament, now: float) -> tuple[str, dict[str, float]]:
    """Until a group's tournament is decided, it leaves out whoever may not play there now."""
    parameters = {"tournament": tournament.id, "chat": tournament.chat_id, "now": now}
    if tournament.chat_id and not tournament.decided:
        return f"{_RANKED} AND {MAY_PLAY}", parameters
    return _RANKED, parameters


def count_finishers(sql: Sql, tournament_id: int) -> int:
    query = f"SELECT count(*) {_RANKED} AND score >= {FINISHED}"
    return int(sql.execute(query, {"tournament": tournament_id}).fetchone()[0])


def record_of(sql: Sql, player_id: int) -> tuple[int, int]:
    """In how many tournaments they have played, and how many they played to the end."""
    played, finished = sql.execute(
        "SELECT count(*), count(*) FILTER (WHERE played >= rounds) FROM entries JOIN tournaments"
        " ON id = tournament_id WHERE player_id = ? AND played AND NOT forgotten",
        (player_id,),
    ).fetchone()
    return played, finished


def with_score(sql: Sql, tournament_id: int, score: int) -> list[Entry]:
    query = f"SELECT * {_RANKED} AND score = :score"
    rows = sql.execute(query, {"tournament": tournament_id, "score": score})
    return [Entry(*row) for row in rows]


def set_banned(sql: Sql, player: Player) -> list[int]:
    """In the tournaments that are still open. Gives their ids."""
    rows = sql.execute(
        """UPDATE entries SET excluded = ? WHERE player_id = ?
           AND (SELECT state FROM tournaments WHERE id = tournament_id) = 'open'
           RETURNING tournament_id""",
        (player.banned, player.id),
    )
    return [tournament_id for (tournament_id,) in rows.fetchall()]


def add_decisions(
    sql: Sql, tournament_id: int, player_id: int, decisions: int, correct: int
) -> None:
    sql.execute(
        "UPDATE entries SET decisions = decisions + ?, correct = correct + ?"
        " WHERE tournament_id = ? AND player_id = ?",
        (decisions, correct, tournament_id, player_id),
    )


def release_table(sql: Sql, table_id: int) -> None:
    """The table is lost, so what it held goes back to the stack."""
    sql.execute(
        "UPDATE entries SET stack = stack + escrow, escrow = 0"
        " WHERE (tournament_id, player_id) IN (SELECT slot, chat_id FROM tables WHERE id = ?)",
        (table_id,),
    )


def forget(sql: Sql, player_id: int) -> None:
    """The entries stay, so that nobody enters twice and other people's places hold."""
    sql.execute("UPDATE entries SET forgotten = 1 WHERE player_id = ?", (player_id,))


def in_escrow(sql: Sql) -> dict[tuple[int, int], Halves]:
    rows = sql.execute("SELECT tournament_id, player_id, escrow FROM entries WHERE escrow")
    return {(tournament_id, player_id): escrow for tournament_id, player_id, escrow in rows}


def mismatched_stacks(sql: Sql, start: Halves) -> list[tuple[int, int, Halves]]:
    """Entries that are not the starting stack plus their rounds, and by how much."""
    return sql.execute(
        """SELECT tournament_id, player_id, stack + escrow + fine - ? - coalesce(won, 0) AS excess
           FROM entries LEFT JOIN (
               SELECT tournament_id, player_id, sum(net) AS won, count(*) AS recorded
               FROM results JOIN rounds ON id = round_id WHERE tournament_id GROUP BY 1, 2
           ) USING (tournament_id, player_id)
           WHERE excess != 0 AND NOT forgotten AND played = coalesce(recorded, 0)""",
        (start,),
    ).fetchall()


def mismatched_prizes(sql: Sql) -> list[tuple[int, int, Halves]]:
    """Where the ledger has paid other than a daily tournament awarded, and by how much."""
    return sql.execute(
        """SELECT tournament_id, player_id, sum(amount) FROM (
               SELECT round_number AS tournament_id, player_id, wallet AS amount
               FROM transfers WHERE kind = 'prize'
               UNION ALL SELECT tournament_id, player_id, -prize
               FROM entries JOIN tournaments ON id = tournament_id
               WHERE prize AND day AND state != 'open'
           ) GROUP BY 1, 2 HAVING sum(amount) != 0"""
    ).fetchall()
