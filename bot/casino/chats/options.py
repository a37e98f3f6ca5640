"""Every setting that a chat can change, in the order in which /settings shows them."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from bot.casino.policy import Policy
from bot.engine.rules import GAMES, HouseRule
from bot.engine.table.state import Terms
from storage.chats import ChatSettings

_BET_STEPS = (10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000)
_TIMER_STEPS = (10, 15, 20, 30, 45, 60, 120, 300, 600, 1800, 3600)
_DEALER_CARDS = (HouseRule.HOLE_CARD, HouseRule.PEEK)


class Scene(NamedTuple):
    """Where the settings are open."""

    settings: ChatSettings
    terms: Terms
    topic_id: int
    group: bool = False
    forum: bool = False


class Number(NamedTuple):
    read: Callable[[Terms], int]
    write: Callable[[ChatSettings, int], ChatSettings]
    steps: Callable[[Policy, Terms], list[int]]
    # A timer's, which only a group has.
    seconds: bool = False


class Switch(NamedTuple):
    read: Callable[[ChatSettings], bool]
    write: Callable[[Scene, bool], ChatSettings]
    offered: Callable[[Scene], bool] = lambda _: True


Option: TypeAlias = Number | Switch


def _bets(policy: Policy, low: int, high: int) -> list[int]:
    return [
        bet for bet in sorted({policy.min_bet, policy.max_bet, *_BET_STEPS}) if low <= bet <= high
    ]


def _house_rule(rule: HouseRule) -> Switch:
    dropped = _DEALER_CARDS if rule in _DEALER_CARDS else (rule,)

    def write(scene: Scene, on: bool) -> ChatSettings:
        kept = [other for other in scene.settings.house_rules if other not in dropped]
        return replace(scene.settings, house_rules=tuple(sorted([*kept, rule] if on else kept)))

    return Switch(
        lambda settings: rule in settings.house_rules,
        write,
        lambda scene: rule not in _DEALER_CARDS or not GAMES[scene.terms.game].hole_card,
    )


OPTIONS: dict[str, Option] = {
    "min_bet": Number(
        lambda terms: terms.min_bet,
        lambda settings, bet: replace(settings, min_bet=bet),
        lambda policy, terms: _bets(policy, policy.min_bet, terms.max_bet),
    ),
    "max_bet": Number(
        lambda terms: terms.max_bet,
        lambda settings, bet: replace(settings, max_bet=bet),
        lambda policy, terms: _bets(policy, terms.min_bet, policy.max_bet),
    ),
    "betting_seconds": Number(
        lambda terms: terms.betting_seconds,
        lambda settings, seconds: replace(settings, betting_seconds=seconds),
        lambda policy, _: sorted({policy.betting_seconds, *_TIMER_STEPS}),
        seconds=True,
    ),
    "turn_seconds": Number(
        lambda terms: terms.turn_seconds,
        lambda settings, seconds: replace(settings, turn_seconds=seconds),
        lambda policy, _: sorted({policy.turn_seconds, *_TIMER_STEPS}),
        seconds=True,
    ),
    **{rule.value: _house_rule(rule) for rule in HouseRule},
    "hints": Switch(
        lambda settings: settings.hints, lambda scene, on: replace(scene.settings, hints=on)
    ),
    "game_locked": Switch(
        lambda settings: settings.game_locked,
        lambda scene, on: replace(scene.settings, game_locked=on, game=scene.terms.game),
        lambda scene: scene.group,
    ),
    "tournaments_locked": Switch(
        lambda settings: settings.tournaments_locked,
        lambda scene, on: replace(scene.settings, tournaments_locked=on),
        lambda scene: scene.group,
    ),
    "tidy": Switch(
        lambda settings: settings.tidy,
        lambda scene, on: replace(scene.settings, tidy=on),
        lambda scene: scene.group,
    ),
    "only_topic": Switch(
        lambda settings: settings.only_topic is not None,
        lambda scene, on: replace(scene.settings, only_topic=scene.topic_id if on else None),
        lambda scene: scene.forum or scene.settings.only_topic is not None,
    ),
}
