"""Every setting that a chat can change, and the section of /settings that each is in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, Protocol, TypeAlias

from bot.casino.policy import Policy
from bot.engine.rules import GAMES, HouseRule
from bot.engine.table.state import Terms
from storage.chats import ChatSettings, Hours

_BET_STEPS = (10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000)
_TIMER_STEPS = (10, 15, 20, 30, 45, 60, 120, 300, 600, 1800, 3600)
_USUAL_HOURS = Hours(opens=18, closes=23)
_DEALER_CARDS = (HouseRule.HOLE_CARD, HouseRule.PEEK)


class Scene(NamedTuple):
    """Where the settings are open."""

    settings: ChatSettings
    terms: Terms
    topic_id: int
    group: bool = False
    forum: bool = False


class Number(NamedTuple):
    # From the chat's terms; an hour, from its settings, where it may not be chosen yet.
    read: Callable[[Any], int | None]
    write: Callable[[ChatSettings, int], ChatSettings]
    steps: Callable[[Policy, Terms], list[int]]
    # A timer's, which only a group has.
    seconds: bool = False
    hour: bool = False


class _Writer(Protocol):
    def __call__(self, scene: Scene, *, on: bool) -> ChatSettings: ...


class Switch(NamedTuple):
    read: Callable[[ChatSettings], bool]
    write: _Writer
    offered: Callable[[Scene], bool]


Option: TypeAlias = Number | Switch


def _bets(policy: Policy, low: int, high: int) -> list[int]:
    steps = sorted({policy.min_bet, policy.max_bet, *_BET_STEPS})
    return [bet for bet in steps if low <= bet <= high]


def _house_rule(rule: HouseRule) -> Switch:
    dropped = _DEALER_CARDS if rule in _DEALER_CARDS else (rule,)

    def write(scene: Scene, *, on: bool) -> ChatSettings:
        kept = [other for other in scene.settings.house_rules if other not in dropped]
        return replace(scene.settings, house_rules=tuple(sorted([*kept, rule] if on else kept)))

    return Switch(
        lambda settings: rule in settings.house_rules,
        write,
        lambda scene: rule not in _DEALER_CARDS or not GAMES[scene.terms.game].hole_card,
    )


def _number(name: str, steps: Callable[[Policy, Terms], list[int]], **unit: bool) -> Number:
    return Number(attrgetter(name), partial(_with, name), steps, **unit)


def _with(name: str, settings: ChatSettings, value: Any) -> ChatSettings:
    return replace(settings, **{name: value})


def _timer(name: str) -> Number:
    return _number(name, lambda own, _: sorted({getattr(own, name), *_TIMER_STEPS}), seconds=True)


def _hour(name: str) -> Number:
    def write(settings: ChatSettings, hour: int) -> ChatSettings:
        chosen = _with(name, settings, hour)
        round_the_clock = chosen.opens == chosen.closes
        return replace(chosen, opens=None, closes=None) if round_the_clock else chosen

    return Number(attrgetter(name), write, lambda *_: list(range(24)), hour=True)


def _set_always(scene: Scene, *, on: bool) -> ChatSettings:
    if on:
        return replace(scene.settings, opens=None, closes=None)
    return replace(scene.settings, opens=_USUAL_HOURS.opens, closes=_USUAL_HOURS.closes)


def _switch(name: str, offered: Callable[[Scene], bool] = attrgetter("group")) -> Switch:
    return Switch(attrgetter(name), lambda scene, on: _with(name, scene.settings, on), offered)


SECTIONS: dict[str, dict[str, Option]] = {
    "when": {
        "opens": _hour("opens"),
        "closes": _hour("closes"),
        "always": Switch(lambda settings: not settings.hours, _set_always, attrgetter("group")),
        "tournaments_only": _switch("tournaments_only"),
        "pinned": _switch("pinned"),
        "only_topic": Switch(
            lambda settings: settings.only_topic is not None,
            lambda scene, on: replace(scene.settings, only_topic=scene.topic_id if on else None),
            lambda scene: scene.forum or scene.settings.only_topic is not None,
        ),
        "tidy": _switch("tidy"),
    },
    "stakes": {
        "min_bet": _number("min_bet", lambda own, terms: _bets(own, own.min_bet, terms.max_bet)),
        "max_bet": _number("max_bet", lambda own, terms: _bets(own, terms.min_bet, own.max_bet)),
        "betting_seconds": _timer("betting_seconds"),
        "turn_seconds": _timer("turn_seconds"),
        "hints": _switch("hints", bool),
        "game_locked": _switch("game_locked")._replace(
            write=lambda scene, on: replace(scene.settings, game_locked=on, game=scene.terms.game)
        ),
        "tournaments_locked": _switch("tournaments_locked"),
    },
    "house": {rule.value: _house_rule(rule) for rule in HouseRule},
}
OPTIONS: dict[str, Option] = {
    "close": _switch("closed"),
    **{name: option for section in SECTIONS.values() for name, option in section.items()},
}
