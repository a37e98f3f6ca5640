"""A tournament's leaders, each on one line of a phone."""

from bot.casino.tournaments.entering import Standings
from bot.views.catalog import Catalog
from bot.views.formats import percent
from bot.views.names import MAX_NAME, display_names, one_line
from bot.views.screens.rankings import place_mark
from storage.tournament_entries import Entry

_SHORTEST_NAME = 3


def standings_lines(t: Catalog, standings: Standings, most: int) -> list[str]:
    """Where a line is too long, the name gives way."""
    leaders = standings.leaders[:most]
    rounds = standings.tournament.rounds
    names = {entry.player_id: one_line(name)[: MAX_NAME + 1] for _, entry, name in leaders}
    while True:
        shown = display_names(t, names)
        lines = {
            entry.player_id: _line(t, place, shown[entry.player_id], entry, rounds)
            for place, entry, _ in leaders
        }
        too_long = [
            player_id
            for player_id, line in lines.items()
            if len(line) > 35 and len(names[player_id]) > _SHORTEST_NAME
        ]
        if not too_long:
            return list(lines.values()) or [t("tournament-empty")]
        for player_id in too_long:
            names[player_id] = names[player_id][:-2].rstrip() + "…"


def _line(t: Catalog, place: int, name: str, entry: Entry, rounds: int) -> str:
    """The chips, the accuracy, and the rounds played if some are left."""
    parts = [f"{place_mark(place)} {name}", t.amount(entry.chips)]
    if entry.decisions:
        parts.append(percent(t, entry.decisions, entry.correct))
    if entry.played < rounds:
        parts.append(f"{entry.played}/{rounds}")
    return " · ".join(parts)
