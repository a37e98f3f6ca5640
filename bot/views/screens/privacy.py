"""/privacy and /forget."""

import html

from bot.views.buttons import confirmation, link
from bot.views.catalog import Catalog
from bot.views.names import display_name
from bot.views.screen import Screen, paragraphs
from storage.players import Player


def privacy_screen(t: Catalog, contact: str) -> Screen:
    footer = t("help-support", contact=html.escape(contact)) if contact else ""
    keyboard = [[link(t, "forget"), link(t, "menu")]]
    return Screen(paragraphs(t("privacy"), footer), keyboard, in_private="privacy")


def forget_screen(t: Catalog, player: Player) -> Screen:
    reminders = t("forget-reminders") if player.reminders else ""
    text = paragraphs(t("forget-question", name=display_name(t, player.name)), reminders)
    return Screen(text, confirmation(t, "forget-confirm", "forget", player.id), in_private="forget")
