"""/seed: the commitments of the tables that a player is at."""

from typing import NamedTuple

from bot.casino.session import Visit
from bot.casino.table.apply import table_here
from bot.engine.rules import Game
from bot.engine.shoe import commitment
from storage import tables
from storage.tables import StoredTable

# Whoever has used a shared table this lately is taken to be at it, with or without a bet.
_PRESENT_SECONDS = 24 * 60 * 60
_MOST_TABLES = 10


class Shuffle(NamedTuple):
    # The tail of a `place-` key in the catalog.
    place: str
    game: Game
    number: int
    commitment: str
    # The cards in play were shuffled without the player's present phrase.
    without_phrase: bool


def shuffles(visit: Visit) -> list[Shuffle]:
    """This chat's table comes first. A group is told of no other."""
    found = [table_here(visit)]
    if not visit.place.group:
        player = visit.player.id
        others = tables.visited_by(visit.sql, player, visit.wall - _PRESENT_SECONDS)
        others += tables.in_chat(visit.sql, player)
        others.sort(key=lambda stored: -stored.table.changed_at)
        found += [other for other in others if other.id != found[0].id and not other.table.closed]
    return [_shuffle(stored, visit.player.phrase) for stored in found[:_MOST_TABLES]]


def _shuffle(stored: StoredTable, phrase: str) -> Shuffle:
    table = stored.table
    late = table.record is not None and phrase not in table.record.phrases
    return Shuffle(_place(stored), table.terms.game, table.number, commitment(table.seed), late)


def _place(stored: StoredTable) -> str:
    if stored.tournament_id:
        return "tournament"
    if stored.owner:
        return "private"
    return "inline" if stored.place.inline else "group"
