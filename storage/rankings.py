"""Reads rankings from `scores` and from wallets. No ranking sorts more than one group."""

from typing import Any, Literal, NamedTuple, TypeAlias

from storage.chat_bans import IN_FORCE, MAY_PLAY
from storage.database import Sql
from storage.players import Player
from storage.scores import ALL_TIME, BANNED, DECISIONS_TO_RANK, EVERYONE, FORGOTTEN, Score

Measure: TypeAlias = Literal["skill", "net"]

# A group with more players than this is too large to look up every wallet.
LARGE_GROUP = 8000
# In such a group, places by wallet are counted only this far.
DEEPEST_PLACE = 1000
_NO_LIMIT = -1


class Board(NamedTuple):
    chat_id: int
    week: int
    # Whoever may not play in the group at this time is left out.
    now: float

    @property
    def parameters(self) -> dict[str, float]:
        return {"chat": self.chat_id, "week": self.week, "now": self.now}


class Ranking(NamedTuple):
    # Those who have no place come last.
    leaders: list[Score]
    own: Score | None
    # The count stopped at `DEEPEST_PLACE`.
    own_is_lower: bool = False


class _Order(NamedTuple):
    key: str
    descending: str
    qualified: str
    ahead: str


_ORDERS: dict[Measure, _Order] = {
    "net": _Order(key="net", descending="net DESC", qualified="staked = 1", ahead="net > :net"),
    "skill": _Order(
        key="json_array(share, decisions)",
        descending="share DESC, decisions DESC",
        qualified=f"decisions >= {DECISIONS_TO_RANK}",
        ahead="(share, decisions) > (:share, :decisions)",
    ),
}
_ON_THE_BOARD = "week = :week AND scores.chat_id = :chat AND scores.unlisted = 0"
_SCORE = "id, name, net, trophies, title, decisions, correct"
_NAMED_SCORES = "scores CROSS JOIN players ON id = player_id"
_WALLET = "balance + escrow AS worth, id, name, balance + escrow, trophies, title"


def leaders(sql: Sql, board: Board, measure: Measure, limit: int) -> list[Score]:
    order = _ORDERS[measure]
    rows = sql.execute(
        f"""SELECT {order.key}, {_SCORE} FROM {_NAMED_SCORES}
            WHERE {_ON_THE_BOARD} AND {order.qualified} AND {MAY_PLAY}
            ORDER BY {order.descending} LIMIT :limit""",
        board.parameters | {"limit": limit},
    )
    return _placed(rows.fetchall())


def unplaced(sql: Sql, board: Board, limit: int) -> list[Score]:
    """A group's players who have too few decisions for a place, the nearest to one first."""
    rows = sql.execute(
        f"""SELECT 0, {_SCORE} FROM {_NAMED_SCORES}
            WHERE {_ON_THE_BOARD} AND decisions < {DECISIONS_TO_RANK} AND scores.chat_id < 0
            AND {MAY_PLAY} ORDER BY decisions DESC LIMIT :limit""",
        board.parameters | {"limit": limit},
    )
    return [Score(*row) for row in rows]


def score_of(sql: Sql, board: Board, measure: Measure, player_id: int) -> Score | None:
    order = _ORDERS[measure]
    ranked = f"{_ON_THE_BOARD} AND {order.qualified}"
    row = sql.execute(
        f"""SELECT {ranked} AND {MAY_PLAY}, share, {_SCORE} FROM {_NAMED_SCORES}
            WHERE week = :week AND chat_id = :chat AND player_id = :player
            AND NOT scores.unlisted & {FORGOTTEN | BANNED}""",
        board.parameters | {"player": player_id},
    ).fetchone()
    if row is None:
        return None
    has_a_place, share, *columns = row
    own = Score(0, *columns)
    if not has_a_place:
        return own
    # Few are kept out, so it is quicker to subtract them than to ask about everyone ahead.
    (ahead,) = sql.execute(
        f"""SELECT (SELECT count(*) FROM scores WHERE {ranked} AND {order.ahead}) - (
                SELECT count(DISTINCT user_id) FROM restraints CROSS JOIN scores
                WHERE {IN_FORCE} AND user_id > 0 AND player_id = user_id
                AND {ranked} AND {order.ahead}
            )""",
        board.parameters | {"net": own.net, "share": share, "decisions": own.decisions},
    ).fetchone()
    return own._replace(place=ahead + 1)


def richest(
    sql: Sql, chat_id: int, player: Player, *, limit: int, seen_since: int, now: float
) -> Ranking:
    parameters = Board(chat_id, ALL_TIME, now).parameters
    parameters |= {"since": seen_since, "limit": limit, "player": player.id, "worth": player.worth}
    member = f"{_ON_THE_BOARD} AND player_id = id AND {MAY_PLAY}"
    deepest = _NO_LIMIT
    if chat_id == EVERYONE:
        listed = "players WHERE last_game IS NOT NULL AND NOT unlisted"
    elif _is_large(sql, parameters):
        # Going down everyone's wallets soon meets enough of its members.
        listed = f"players CROSS JOIN scores WHERE {member}"
        deepest = DEEPEST_PLACE
    else:
        listed = f"scores CROSS JOIN players WHERE {member}"
    listed = f"FROM {listed} AND NOT banned AND active_day >= :since"

    rows = sql.execute(f"SELECT {_WALLET} {listed} ORDER BY worth DESC LIMIT :limit", parameters)
    top = _placed(rows.fetchall())
    if not sql.execute(f"SELECT 1 {listed} AND id = :player", parameters).fetchone():
        return Ranking(top, None)
    richer = f"SELECT 1 {listed} AND balance + escrow > :worth LIMIT {deepest}"
    (ahead,) = sql.execute(f"SELECT count(*) FROM ({richer})", parameters).fetchone()
    own = Score(ahead + 1, player.id, player.name, player.worth)
    return Ranking(top, own, own_is_lower=ahead == deepest)


def _is_large(sql: Sql, parameters: dict[str, float]) -> bool:
    query = f"SELECT 1 FROM scores WHERE {_ON_THE_BOARD} LIMIT 1 OFFSET {LARGE_GROUP}"
    return sql.execute(query, parameters).fetchone() is not None


def _placed(rows: list[Any]) -> list[Score]:
    """Each row begins with what it is ranked by. Equals share a place."""
    keys = [row[0] for row in rows]
    return [Score(keys.index(key) + 1, *rest) for key, *rest in rows]
