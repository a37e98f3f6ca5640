"""/settings. Each button carries the value that it sets."""

from bot.casino.configuration import Configuration
from bot.engine.rules import GAMES, HouseRule
from bot.views.button_data import menu_data
from bot.views.catalog import Catalog
from bot.views.menu import choice, link
from bot.views.screen import Button, Screen, paragraphs, rows_of

_SWITCHED_RULES = (HouseRule.DOUBLE_9_TO_11, HouseRule.NO_RESPLIT, HouseRule.NO_SURRENDER)


def settings_screen(t: Catalog, shown: Configuration, group: bool, forum: bool) -> Screen:
    settings, terms = shown.settings, shown.terms

    def switch(name: str, on: bool, *seen: str) -> list[Button]:
        label = f"{'✅' if on else '▫️'} {t(f'setting-{name}')}"
        return [Button(label, menu_data("settings", name, "off" if on else "on", *seen))]

    def numbers(*names: str) -> list[Button]:
        return [
            Button(
                t(f"setting-{name}", value=_value_text(t, name, getattr(terms, name))),
                menu_data("settings", name),
            )
            for name in names
        ]

    games = [
        choice(t(f"game-short-{game}"), game == terms.game, "settings", "game", game)
        for game in GAMES
    ]
    keyboard = [*rows_of(games, 2), numbers("min_bet", "max_bet")]
    if group:
        keyboard.append(numbers("betting_seconds", "turn_seconds"))
    rules = list(_SWITCHED_RULES)
    if not GAMES[terms.game].hole_card:
        rules += (HouseRule.HOLE_CARD, HouseRule.PEEK)
    keyboard += [switch(rule, rule in settings.house_rules) for rule in rules]
    keyboard.append(switch("hints", settings.hints))
    if group:
        keyboard.append(switch("game_locked", settings.game_locked, terms.game))
        keyboard.append(switch("tidy", settings.tidy))
        if forum or settings.only_topic is not None:
            keyboard.append(switch("only_topic", settings.only_topic is not None))
        keyboard.append(
            [Button(t("setting-close"), menu_data("settings", "close", "on"), "danger")]
        )
    keyboard.append([link(t, "menu")])
    text = paragraphs(
        t("settings-title", game=t(f"game-{terms.game}")),
        [t("settings-note"), t("settings-admins") if group else ""],
    )
    return Screen(text, keyboard, brief=t("settings-brief"))


def steps_screen(t: Catalog, shown: Configuration, name: str) -> Screen:
    current = getattr(shown.terms, name)
    steps = [
        choice(_value_text(t, name, step), step == current, "settings", name, step)
        for step in shown.steps[name]
    ]
    back = Button(t("button-back"), menu_data("settings"))
    return Screen(t(f"settings-choose-{name}"), [*rows_of(steps, 4), [back]])


def _value_text(t: Catalog, name: str, value: int) -> str:
    if not name.endswith("_seconds"):
        return t.number(value)
    whole_minutes = value > 120 and value % 60 == 0
    return t("minutes", count=value // 60) if whole_minutes else t("seconds", count=value)
