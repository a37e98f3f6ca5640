"""The welcome, the menu, and the small screens around them."""

import html
from collections.abc import Sequence

from bot.casino.welcome import Welcome
from bot.engine.rules import GAMES, MAIN_GAMES
from bot.views.buttons import button, button_below, choice, confirmation, link, todays_row
from bot.views.catalog import LANGUAGES, Catalog, catalog
from bot.views.names import display_name
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs, rows_of
from storage.players import Player


def welcome_screen(t: Catalog, player: Player, offer: Welcome, *, invites: bool) -> Screen:
    wallet = t("welcome-wallet", balance=t.chips(player.balance)) if player.id else ""
    games = games_screen(t, invites=invites)
    *choices, last_row = games.keyboard
    extras = [*([link(t, offer.gift)] if offer.gift else []), *_other_language(t, player)]
    today = [todays_row(t, offer.waiting)] if offer.returning and offer.waiting else []
    keyboard = [[_way_in(t, offer)], [link(t, "learn")], *today, *choices, [*extras, *last_row]]
    news = t("welcome-in-round") if offer.in_round else ""
    bonus = t("welcome-bonus") if offer.gift == "bonus" else ""
    review = t("welcome-review", count=offer.due_for_review) if offer.due_for_review else ""
    if not offer.returning:
        return Screen(paragraphs([t("welcome"), wallet, bonus, review], games.text, news), keyboard)
    name = display_name(t, player.name)
    title = t(f"title-{player.title}")
    waiting = [bonus, review, *[t(f"welcome-{name}") for name in offer.waiting]]
    text = paragraphs([t("welcome-back", name=name, title=title), wallet], waiting, news)
    return Screen(text, keyboard)


def _way_in(t: Catalog, offer: Welcome) -> Button:
    if offer.in_round:
        data = menu_data("tournament", "enter", offer.token) if offer.token else menu_data("play")
        return Button(t("button-resume"), data, "success")
    if offer.bet is None or offer.returning:
        return link(t, "play")
    label = t("button-first-hand", count=offer.bet)
    return Button(label, menu_data("start", "deal", offer.bet, offer.number), "success")


def _other_language(t: Catalog, player: Player) -> list[Button]:
    """A button for the language nearest to the client's, for someone who has chosen none."""
    nearest = catalog(player.client_language)
    if player.language or not player.client_language or nearest.language == t.language:
        return []
    label = f"🌐 {nearest('language-name')}"
    return [Button(label, menu_data("start", "language", nearest.language))]


def games_screen(t: Catalog, *, every: bool = False, invites: bool) -> Screen:
    """The two main games, or `every` one."""
    games = list(GAMES)[: None if every else MAIN_GAMES]
    lines = [f"<b>{t(f'game-short-{game}')}</b> — {t(f'game-about-{game}')}" for game in games]
    buttons = [Button(t(f"game-short-{game}"), menu_data("play", game)) for game in games]
    if not every:
        buttons.append(button(t, "more-games", "games"))
    if invites:
        buttons.append(link(t, "friends"))
    keyboard = [*rows_of(buttons, 2), [link(t, "menu")]]
    return Screen(paragraphs([t("games-title"), *lines]), keyboard, in_private="games")


def greeting_screen(t: Catalog, username: str) -> Screen:
    settings = button_below(t, "settings", "settings")
    play = button(t, "start-playing", "play", style="success")
    return Screen(t("greeting", bot=username), [[play], [settings]])


def menu_of(t: Catalog, commands: Sequence[str]) -> Screen:
    keyboard = rows_of([link(t, name) for name in commands], 2)
    return Screen(t("menu-title"), keyboard, in_private="menu")


def help_of(
    t: Catalog, commands: Sequence[str], mention: str, footer: str, *, whole: bool
) -> Screen:
    """In a group, only a command with the bot's `mention` is sure to reach it."""
    lines = [f"/{name}{mention} — {t(f'command-{name}')}" for name in commands]
    keyboard = [[link(t, "privacy"), link(t, "menu")]]
    if whole:
        notes = [t("help-groups"), t("help-chips")]
    else:
        notes = [t("help-words")]
        keyboard.insert(0, [button(t, "all-commands", "help", "all")])
    text = paragraphs(t("help-title"), lines, *notes, footer)
    return Screen(text, keyboard, brief=t("help-brief", mention=mention), in_private="help")


def support_text(t: Catalog, player: Player, contact: str) -> str:
    own = t("help-id", id=str(player.id)) if player.id else ""
    return paragraphs([own, t("help-support", contact=html.escape(contact)) if contact else ""])


def news_screen(t: Catalog, *, wanted: bool) -> Screen:
    other = "off" if wanted else "on"
    switch = button(t, f"news-{other}", "news", other)
    return Screen(t("news-on" if wanted else "news-off"), [[switch]], in_private="news")


def language_screen(t: Catalog, own: str | None, *, group: bool) -> Screen:
    """In a group, `t` is the group's catalog, and the choice is the group's."""
    scope, current = ("group", t.language) if group else ("own", own or t.language)
    names = {code: catalog(code)("language-name") for code in LANGUAGES}
    choices = [
        choice(names[code], "language", code, scope, chosen=code == current) for code in names
    ]
    text = paragraphs([t("language-title"), t("language-in-group") if group else ""])
    return Screen(text, [*rows_of(choices, 3), [link(t, "menu")]], in_private="language")


def leave_screen(t: Catalog, player: Player, number: int, table_id: int) -> Screen:
    keyboard = confirmation(t, "leave-confirm", "leave", player.id, number, f"{table_id:x}")
    text = t("leave-question", name=display_name(t, player.name))
    return Screen(text, keyboard, brief=t("leave-brief"))
