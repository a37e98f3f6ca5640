"""Reading rankings, and getting into them without playing fifty hands."""

import sqlite3
from contextlib import closing

from storage import players, scores
from tests.support.screens import leaders


def ranked(message):
    """Each line's place, name and figure, without the title."""
    return [line[:3] for line in leaders(message)]


def credit(person, decisions, correct):
    """As if they had made these decisions this week, in the chat that they are in."""
    stage = person.stage
    week = stage.settings.policy.week(stage.clock.time)
    group_id = None if person.chat.kind == "private" else person.chat.id
    with closing(sqlite3.connect(stage.path)) as sql, sql:
        player = players.find(sql, person.user.id)
        scores.add_decisions(sql, player, group_id, week, decisions, correct)


def counted(person, chat_id=scores.EVERYONE):
    """Their decisions and right ones on a board, for all time."""
    where = {"player_id": person.user.id, "chat_id": chat_id, "week": scores.ALL_TIME}
    rows = person.stage.stored.rows("scores", **where)
    return next(((row.decisions, row.correct) for row in rows), (0, 0))
