"""Tables for any chat, and the invitation that leads to them."""

from typing import NamedTuple

from bot.casino.policy import Policy
from bot.engine.rules import Game
from bot.views.buttons import link
from bot.views.catalog import Catalog
from bot.views.parsing.arguments import games_like
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs


class Offered(NamedTuple):
    game: Game
    title: str
    description: str
    screen: Screen


def offered_tables(t: Catalog, text: str, last_game: Game | None) -> list[Offered]:
    offers = []
    for game in sorted(games_like(text), key=lambda game: game != last_game):
        title = t(f"game-{game}")
        about = t(f"game-about-{game}")
        play = Button(t("button-start-playing"), menu_data("open", game, t.language), "success")
        screen = Screen(t("inline-invitation", game=title), [[play]])
        offers.append(Offered(game, title, about[0].upper() + about[1:], screen))
    return offers


def friends_screen(t: Catalog, policy: Policy, username: str) -> Screen:
    lines = []
    keyboard = []
    if policy.inline_mode:
        lines.append(t("friends-inline", bot=username))
        keyboard.append([Button(t("button-pick-chat"), "", picks_chat=True)])
    if policy.joins_groups:
        lines.append(t("friends-group"))
        url = f"https://t.me/{username}?startgroup=play"
        keyboard.append([Button(t("button-add-to-group"), "", url=url)])
    text = paragraphs(t("friends-title"), *lines or [t("friends-off")])
    return Screen(text, [*keyboard, [link(t, "menu")]], in_private="friends")
