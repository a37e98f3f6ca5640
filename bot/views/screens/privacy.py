"""/privacy and /forget."""

import html

from bot.casino.erasure import OpenRound, mark_of
from bot.casino.policy import Policy
from bot.views.buttons import confirmation, link
from bot.views.catalog import Catalog
from bot.views.hands import dealer_line, hand_text
from bot.views.names import display_name
from bot.views.screen import Screen, paragraphs
from storage.players import Player


def privacy_screen(t: Catalog, policy: Policy) -> Screen:
    contact = policy.support_contact
    footer = t("help-support", contact=html.escape(contact)) if contact else ""
    text = paragraphs(t("privacy"), t("privacy-backups", days=policy.backup_days), footer)
    return Screen(text, [[link(t, "forget"), link(t, "menu")]], in_private="privacy")


def forget_screen(t: Catalog, player: Player, rounds: list[OpenRound]) -> Screen:
    reminders = t("forget-reminders") if player.reminders else ""
    text = paragraphs(t("forget-question", name=display_name(t, player.name)), reminders)
    keyboard = confirmation(t, "forget-confirm", "forget", player.id)
    if rounds:
        hands = [[_heading(t, each), *_hand_lines(t, each)] for each in rounds]
        text = paragraphs(text, t("forget-open-rounds"), *hands)
        keyboard = confirmation(t, "forget-play-out", "forget", player.id, mark_of(rounds))
    return Screen(text, keyboard, in_private="forget")


def waiting_screen(t: Catalog, rounds: list[OpenRound], policy: Policy) -> Screen:
    headings = [_heading(t, each) for each in rounds]
    backups = t("privacy-backups", days=policy.backup_days)
    text = paragraphs(headings, t("forget-waiting"), backups)
    return Screen(text, toast=t("toast-round-goes-on"), in_private="forget")


def erased_screen(t: Catalog, player: Player, policy: Policy) -> Screen:
    balance = t("forget-balance", balance=t.chips(player.balance))
    backups = t("privacy-backups", days=policy.backup_days)
    return Screen(paragraphs([t("forget-done"), balance], backups))


def _heading(t: Catalog, open_round: OpenRound) -> str:
    number = t("round-number", number=str(open_round.number))
    return f"<b>{number} · {t(f'place-{open_round.place}')}</b>"


def _hand_lines(t: Catalog, open_round: OpenRound) -> list[str]:
    felt = open_round.felt
    hands = [hand for box in open_round.boxes for hand in felt.boxes[box].hands]
    return [dealer_line(t, felt), *[hand_text(t, hand, in_play=True) for hand in hands]]
