"""/settings. Each button carries the value that it sets."""

import html

from bot.casino.chats.membership import PEOPLE_A_PAGE
from bot.casino.chats.options import OPTIONS, SECTIONS, Number, Scene, Switch
from bot.casino.chats.settings import Configuration
from bot.casino.players.records import HistoryPage
from bot.engine.rules import GAMES
from bot.views.buttons import button, choice, link
from bot.views.catalog import Catalog
from bot.views.fitted_names import fitted_names
from bot.views.names import display_name
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs, rows_of
from bot.views.screens.history import paging
from bot.views.table.lines import closure_text

# The columns of a label, where two buttons share a row.
_HALF_A_ROW = 17


def settings_screen(t: Catalog, shown: Configuration, *, group: bool) -> Screen:
    """The game, open or closed, and the ways into the sections."""
    game = shown.terms.game
    closed = shown.settings.closed
    games = [choice(t(f"game-short-{g}"), "settings", "game", g, chosen=g == game) for g in GAMES]
    names = (*SECTIONS, "people") if group else ("stakes", "house")
    sections = [button(t, f"section-{name}", "settings", name) for name in names]
    title = t("settings-title", game=t(f"game-{game}"))
    if not group:
        keyboard = rows_of([*games, *sections, link(t, "language"), link(t, "menu")], 2)
        return Screen(paragraphs(title, t("settings-note")), keyboard)
    switch = Button(t("setting-close"), menu_data("settings", "close", "on"), "danger")
    if closed:
        switch = Button(t("setting-open"), menu_data("settings", "close", "off"), "success")
    closure = closure_text(t, shown.closure) if shown.closure else ""
    text = paragraphs([title, t("settings-admins"), closure])
    return Screen(text, [*rows_of([*games, *sections], 2), [switch]], brief=t("settings-brief"))


def section_screen(
    t: Catalog, shown: Configuration, section: str, *, group: bool, forum: bool
) -> Screen:
    scene = Scene(shown.settings, shown.terms, shown.topic_id, group, forum)
    game = list(GAMES).index(shown.terms.game)
    numbers = []
    switches = []
    for name, option in SECTIONS[section].items():
        if isinstance(option, Switch) and option.offered(scene):
            on = option.read(shown.settings)
            data = menu_data("settings", name, "off" if on else "on", game)
            switches.append([Button(f"{'✅' if on else '▫️'} {t(f'setting-{name}')}", data)])
        elif isinstance(option, Number) and (group or not (option.seconds or option.hour)):
            label = t(f"setting-{name}", value=_chosen_text(t, option, shown))
            numbers.append(Button(label, menu_data("settings", name)))
    keyboard = [*rows_of(numbers, 2), *switches, [button(t, "back", "settings", "first")]]
    text = t(f"settings-section-{section}", zone=shown.zone)
    if section == "when" and shown.settings.lacks_an_hour:
        text = paragraphs(text, t("settings-other-hour"))
    if section == "when" and shown.pin_refused:
        text = paragraphs(text, t("pin-refused"))
    return Screen(text, keyboard)


def steps_screen(t: Catalog, shown: Configuration, name: str) -> Screen:
    option = OPTIONS[name]
    assert isinstance(option, Number)
    labels = {step: _value_text(t, option, step) for step in shown.steps[name]}
    chosen = _value(option, shown)
    steps = [
        choice(text, "settings", name, step, chosen=step == chosen) for step, text in labels.items()
    ]
    back = button(t, "back", "settings", section_of(name))
    return Screen(t(f"settings-choose-{name}", zone=shown.zone), [*rows_of(steps, 4), [back]])


def people_screen(t: Catalog, people: dict[int, str], page: int, *, barred: bool) -> Screen:
    """Those who are `barred`, to let back; or recent players, to bar."""
    shown = "barred" if barred else "people"
    on_this_page = dict(list(people.items())[:PEOPLE_A_PAGE])
    names = fitted_names(t, on_this_page, dict.fromkeys(on_this_page, _HALF_A_ROW))
    buttons = [
        Button(html.unescape(name), menu_data("settings", "unbar" if barred else "bar", person))
        for person, name in names.items()
    ]
    turns = paging(t, HistoryPage(page, [], len(people) > PEOPLE_A_PAGE), "settings", shown)
    last_row = [button(t, "back", "settings", "first"), _other_list(t, barred=barred)]
    text = paragraphs([t(f"settings-section-{shown}"), "" if people else t("top-empty")])
    return Screen(text, list(filter(None, [*rows_of(buttons, 2), turns, last_row])))


def bar_screen(t: Catalog, name: str, *, barred: bool) -> Screen:
    """It has no names to press, so a second tap can neither undo this nor hit someone else."""
    text = t("kicked" if barred else "unkicked", name=display_name(t, name))
    back = button(t, "back", "settings", "people" if barred else "barred")
    return Screen(text, [[back, _other_list(t, barred=not barred)]])


def _other_list(t: Catalog, *, barred: bool) -> Button:
    other = "people" if barred else "barred"
    return button(t, f"section-{other}", "settings", other)


def section_of(name: str) -> str:
    """The section that an option is in, or that has this name; else "first"."""
    return next((s for s, options in SECTIONS.items() if name in (s, *options)), "first")


def _value(option: Number, shown: Configuration) -> int | None:
    return option.read(shown.settings if option.hour else shown.terms)


def _chosen_text(t: Catalog, option: Number, shown: Configuration) -> str:
    value = _value(option, shown)
    if value is None and shown.settings.lacks_an_hour:
        return "…"
    return _value_text(t, option, value or 0)


def _value_text(t: Catalog, option: Number, value: int) -> str:
    if option.hour:
        return f"{value}:00"
    if not option.seconds:
        return t.number(value)
    whole_minutes = value > 120 and value % 60 == 0
    return t("minutes", count=value // 60) if whole_minutes else t("seconds", count=value)
