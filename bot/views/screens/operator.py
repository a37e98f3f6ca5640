"""What the operator's admins see."""

import html
from zoneinfo import ZoneInfo

from bot.casino.operator.accounts import Dossier, Status
from bot.casino.players.records import ROUNDS_A_PAGE, HistoryPage
from bot.views.buttons import button
from bot.views.catalog import Catalog
from bot.views.formats import when
from bot.views.names import display_name
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs
from bot.views.screens.history import paging, rounds_screen
from storage.announcements import Announcement


def status_text(t: Catalog, status: Status, queue: int) -> str:
    chips = {"wallets": t.chips(status.wallets), "escrow": t.chips(status.escrow)}
    counts = {"players": status.players, "tables": status.live_tables, "rounds": status.rounds}
    return paragraphs(
        t("admin-status", queue=queue, **chips, **counts),
        t("admin-usage-of", period=t("admin-today"), **status.days[-1]._asdict()),
        t("admin-usage-of", period=t("admin-week"), **status.week._asdict()),
    )


def dossier_screen(t: Catalog, dossier: Dossier, zone: ZoneInfo) -> Screen:
    player = dossier.player
    username = f" · <code>@{html.escape(player.username)}</code>" if player.username else ""
    transfers = [
        f"{when(t, at, zone)} · {t(f'transfer-{kind}')} · {t.net(wallet)}"
        for at, kind, wallet in dossier.transfers
    ]
    text = paragraphs(
        [
            f"👤 <b>{display_name(t, player.name)}</b> · <code>{player.id}</code>{username}",
            t("admin-wallet", balance=t.chips(player.balance), escrow=t.chips(player.escrow)),
            t("admin-is-banned") if player.banned else "",
        ],
        [t("admin-transfers"), *transfers],
        t("admin-rounds" if dossier.rounds else "no-rounds"),
    )
    page = HistoryPage(1, dossier.rounds[:ROUNDS_A_PAGE], len(dossier.rounds) > ROUNDS_A_PAGE)
    rounds = players_rounds_screen(t, player.id, page, 0, zone)
    return rounds._replace(text=paragraphs(text, rounds.text if page.rounds else ""))


def players_rounds_screen(
    t: Catalog, player_id: int, page: HistoryPage, number: int, zone: ZoneInfo
) -> Screen:
    """Those with this number; with 0, all of them."""
    screen = rounds_screen(t, page, zone, lambda id_: menu_data("player", player_id, id_))
    turns = paging(t, page, "player", player_id, "page", number)
    return screen._replace(keyboard=[*screen.keyboard, turns]) if turns else screen


def announcement_screen(t: Catalog, text: str) -> Screen:
    opt_out = Button(t("button-news-off"), menu_data("news", "off", in_place=False))
    return Screen(f"📣 {html.escape(text, quote=False)}", [[opt_out]])


def progress_screen(t: Catalog, announcement: Announcement) -> Screen:
    """A draft is shown as players will see it, with the question below."""
    state = announcement.state
    counts = {name: getattr(announcement, name) for name in ("audience", "tried", "delivered")}
    progress = t(f"announce-{state}", **counts)
    label = "continue" if state == "paused" else "announce-send"
    send = [button(t, label, "announce", "send", announcement.id, style="danger")]
    stop = [button(t, "cancel", "announce", "stop", announcement.id)]
    keyboard = {"draft": [send, stop], "paused": [send, stop], "sending": [stop]}.get(state, [])
    return Screen(paragraphs(announcement_screen(t, announcement.text).text, progress), keyboard)
