"""No button of the settings, rankings, statistics or tournaments is cut off on a phone."""

from itertools import product

import pytest

from bot.casino.chats.options import OPTIONS, SECTIONS, Number
from bot.casino.chats.settings import Configuration
from bot.casino.players.records import Skill
from bot.casino.tournaments.entering import MINUTES, Setup, Standings
from bot.engine.rules import GAMES
from bot.engine.tournament import ROUND_COUNTS
from bot.settings import Settings
from bot.views.catalog import LANGUAGES, catalog
from bot.views.screen import width
from bot.views.screens import rankings, records, settings
from bot.views.screens.tournaments import TournamentViews
from storage.chats import ChatSettings
from storage.players import Player
from storage.rankings import Ranking
from storage.tournament_entries import Entry, Ranked
from storage.tournaments import Tournament

# The columns that a label may take, by how many buttons share its row.
ROOM = {1: 34, 2: 17, 3: 12, 4: 8}
POLICY = Settings(_env_file=None).policy
KINDS = ("hard-16", "soft-18", "pair-10", "doubled-12", "insurance")


def settings_screens(t):
    longest = ChatSettings(min_bet=2500, betting_seconds=1800, turn_seconds=120, closed=True)
    for game, chosen, group in product(GAMES, (ChatSettings(), longest), (False, True)):
        terms = POLICY.terms(chosen, game)
        numbers = {name: each for name, each in OPTIONS.items() if isinstance(each, Number)}
        steps = {name: number.steps(POLICY, terms) for name, number in numbers.items()}
        shown = Configuration(
            chosen, terms, steps, topic_id=0, zone="UTC", closure=None, pin_refused=False
        )
        yield settings.settings_screen(t, shown, group=group)
        for section in SECTIONS:
            yield settings.section_screen(t, shown, section, group=group, forum=True)
        for name in steps:
            yield settings.steps_screen(t, shown, name)
    for barred in (False, True):
        people = dict.fromkeys(range(1, 12), "Константин Константинопольский")
        yield settings.people_screen(t, people, 2, barred=barred)
        yield settings.bar_screen(t, "", barred=barred)


def record_screens(t):
    for period, measure, group in product(rankings.PERIODS, ("skill", "net", "rich"), (0, 1)):
        for board, unlisted in (("chat", False), ("all", True)):
            player = Player(1, "", unlisted=unlisted)
            shown = rankings.Choice(board, period, measure)
            yield rankings.top_screen(t, shown, Ranking([], None), None, player, group=group)
    yield records.stats_screen(t, player, [], Skill({}, list(product(GAMES, KINDS)), 1, 1))
    yield records.stats_screen(t, player, [], None)


def tournament_screens(t):
    views = TournamentViews(t, POLICY, "bot")
    for game, rounds, minutes, group in product(GAMES, ROUND_COUNTS, MINUTES, (False, True)):
        yield views.setup(Setup(game, rounds, minutes), group=group)
    for game, state, chat_id, day in product(GAMES, ("open", "over"), (0, -1), (None, 740_000)):
        values = dict.fromkeys(Tournament.__slots__, 1)
        values |= {"token": "0" * 16, "game": game, "state": state, "chat_id": chat_id, "day": day}
        tournament = Tournament(**values)
        for entry in (None, Entry(1, 1, 0), Entry(1, 1, 0, played=1)):
            standings = Standings(tournament, [], 0, entry and Ranked(1, entry, ""))
            yield views.listing([(tournament, entry)] * 2)
            yield views.in_private(standings, 1)
            yield views.letter(standings)
        yield views.in_group(standings)
        yield views.podium(standings)
        yield views.closing_question(tournament)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_fits_its_share_of_the_row(language):
    t = catalog(language)
    screens = [*settings_screens(t), *record_screens(t), *tournament_screens(t)]
    rows = [row for screen in screens for row in screen.keyboard]
    cut = {
        (len(row), each.text) for row in rows for each in row if width(each.text) > ROOM[len(row)]
    }
    assert sorted(cut) == []
