"""/settings. Each button carries the value that it sets."""

from bot.casino.chats.options import OPTIONS, Number, Scene, Switch
from bot.casino.chats.settings import Configuration
from bot.engine.rules import GAMES
from bot.views.catalog import Catalog
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs, rows_of
from bot.views.screens.menu import choice, link


def settings_screen(t: Catalog, shown: Configuration, group: bool, forum: bool) -> Screen:
    settings, terms = shown.settings, shown.terms
    scene = Scene(settings, terms, shown.topic_id, group, forum)
    games = [
        choice(t(f"game-short-{game}"), game == terms.game, "settings", "game", game)
        for game in GAMES
    ]
    numbers, switches = [], []
    for name, option in OPTIONS.items():
        if isinstance(option, Switch) and option.offered(scene):
            on = option.read(settings)
            data = menu_data("settings", name, "off" if on else "on", list(GAMES).index(terms.game))
            switches.append(Button(f"{'✅' if on else '▫️'} {t(f'setting-{name}')}", data))
        elif isinstance(option, Number) and (group or not option.seconds):
            label = t(f"setting-{name}", value=_value_text(t, option, option.read(terms)))
            numbers.append(Button(label, menu_data("settings", name)))
    keyboard = [*rows_of(games, 2), *rows_of(numbers, 2), *rows_of(switches, 1)]
    if group:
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
    option = OPTIONS[name]
    assert isinstance(option, Number)
    current = option.read(shown.terms)
    steps = [
        choice(_value_text(t, option, step), step == current, "settings", name, step)
        for step in shown.steps[name]
    ]
    back = Button(t("button-back"), menu_data("settings"))
    return Screen(t(f"settings-choose-{name}"), [*rows_of(steps, 4), [back]])


def _value_text(t: Catalog, option: Number, value: int) -> str:
    if not option.seconds:
        return t.number(value)
    whole_minutes = value > 120 and value % 60 == 0
    return t("minutes", count=value // 60) if whole_minutes else t("seconds", count=value)
