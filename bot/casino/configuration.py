"""/settings: what a chat's admins may change."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.casino.dealer import change_table, redraw
from bot.casino.policy import Policy
from bot.casino.session import Visit
from bot.engine import lifecycle
from bot.engine.rules import GAMES, HouseRule
from bot.engine.table import Moment, Table, Terms
from storage import litter, tables
from storage.chats import ChatSettings
from storage.tables import StoredTable

_BET_STEPS = (10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000)
_TIMER_STEPS = (10, 15, 20, 30, 45, 60, 120, 300, 600, 1800, 3600)
_DEALER_CARDS = (HouseRule.HOLE_CARD, HouseRule.PEEK)


class Configuration(NamedTuple):
    settings: ChatSettings
    # What the next bet will be placed under.
    terms: Terms
    # The values that each numeric setting may take, by its field's name.
    steps: dict[str, list[int]]
    topic_id: int


def configuration(visit: Visit) -> Configuration:
    stored = visit.stored_table()
    terms = visit.policy.terms(visit.settings, stored.table.game if stored else visit.settings.game)
    return Configuration(visit.settings, terms, _steps(visit.policy, terms), visit.place.topic_id)


def configure(visit: Visit, name: str, value: str, seen_game: str = "") -> Configuration:
    """Apply a settings button. Each carries the value it sets, so a double tap acts once.

    `seen_game` is the game that the pressed screen showed, which is the one that a lock keeps.
    """
    shown = configuration(visit)
    changes = _changes(shown, name, value)
    if changes.get("game_locked") and seen_game in GAMES:
        changes["game"] = seen_game
    if changes.get("tidy") is False:
        litter.keep_all(visit.sql, visit.place.chat_id)
    visit.save_settings(visit.place.chat_id, replace(visit.settings, **changes))
    for stored in tables.in_chat(visit.sql, visit.place.chat_id):
        here = stored.place == visit.place
        if here and "game" in changes:
            stored.table = replace(stored.table, game=changes["game"])
        if (name == "close" and here) or (changes.get("only_topic") is not None and not here):
            _close(visit, stored)
        else:
            change_table(visit, stored, lambda table, _: table)
    return configuration(visit)


def set_group_language(visit: Visit, language: str) -> None:
    visit.save_settings(visit.place.chat_id, replace(visit.settings, language=language))
    for stored in tables.in_chat(visit.sql, visit.place.chat_id):
        redraw(visit, stored)


def _steps(policy: Policy, terms: Terms) -> dict[str, list[int]]:
    bets = sorted({policy.min_bet, policy.max_bet, *_BET_STEPS})
    return {
        "min_bet": [bet for bet in bets if policy.min_bet <= bet <= terms.max_bet],
        "max_bet": [bet for bet in bets if terms.min_bet <= bet <= policy.max_bet],
        "betting_seconds": sorted({policy.betting_seconds, *_TIMER_STEPS}),
        "turn_seconds": sorted({policy.turn_seconds, *_TIMER_STEPS}),
    }


def _changes(shown: Configuration, name: str, value: str) -> dict[str, Any]:
    """Nothing for a name or a value that no button offers."""
    on = value == "on"
    if name in shown.steps:
        return {name: int(value)} if value in map(str, shown.steps[name]) else {}
    if name == "game" and value in GAMES:
        return {"game": value}
    if name == "game_locked":
        return {"game_locked": on, "game": shown.terms.game}
    if name in ("hints", "tidy"):
        return {name: on}
    if name == "only_topic":
        return {"only_topic": shown.topic_id if on else None}
    if name in list(HouseRule):
        rule = HouseRule(name)
        dropped = _DEALER_CARDS if rule in _DEALER_CARDS else (rule,)
        kept = [other for other in shown.settings.house_rules if other not in dropped]
        return {"house_rules": tuple(sorted([*kept, rule] if on else kept))}
    return {}


def _close(visit: Visit, stored: StoredTable) -> None:
    def close(table: Table, moment: Moment) -> Table:
        return replace(lifecycle.clear_table(table, moment), closed=True)

    if not stored.table.closed:
        change_table(visit, stored, close)
