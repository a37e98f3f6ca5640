"""A tournament's leaders, each on one line of a phone."""

from bot.casino.tournaments.entering import Standings
from bot.views.catalog import Catalog
from bot.views.fitted_names import fitted_names
from bot.views.formats import percent
from bot.views.screen import PHONE_LINE, width
from bot.views.screens.rankings import place_mark
from storage.tournament_entries import Ranked


def standings_lines(t: Catalog, standings: Standings, most: int) -> list[str]:
    """Where a line is too long, the name gives way."""
    leaders = {leader.entry.player_id: leader for leader in standings.leaders[:most]}
    rounds = standings.tournament.rounds
    room = {
        person: PHONE_LINE - width(_line(t, leader, "", rounds))
        for person, leader in leaders.items()
    }
    names = fitted_names(t, {person: leader.name for person, leader in leaders.items()}, room)
    lines = [_line(t, leader, names[person], rounds) for person, leader in leaders.items()]
    return lines or [t("tournament-empty")]


def _line(t: Catalog, leader: Ranked, name: str, rounds: int) -> str:
    """The chips, the accuracy, and the rounds played if some are left."""
    entry = leader.entry
    parts = [f"{place_mark(leader.place)} {name}", t.amount(entry.chips)]
    if entry.decisions:
        parts.append(percent(t, entry.decisions, entry.correct))
    if entry.played < rounds:
        parts.append(f"{entry.played}/{rounds}")
    return " · ".join(parts)
