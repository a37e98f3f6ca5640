"""What the operator's admins see."""

import html
from decimal import Decimal
from zoneinfo import ZoneInfo

from bot.casino.operator.accounts import Dossier
from bot.casino.operator.overview import Status
from bot.casino.players.records import ROUNDS_A_PAGE, HistoryPage
from bot.views.buttons import button
from bot.views.catalog import Catalog
from bot.views.formats import when
from bot.views.markup import length, parse_html
from bot.views.names import display_name, one_line, verbatim
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs
from bot.views.screens.history import paging, round_screen, rounds_screen
from storage.announcements import Announcement
from storage.history import PlayedRound
from storage.usage import Accuracy, Share

_LONGEST_CAPTION = 1024
_LONGEST_QUOTE = 40
_NO_FIGURE = "—"


def status_text(t: Catalog, status: Status, queue: int) -> str:
    totals = t(
        "admin-status",
        players=status.totals.players,
        wallets=t.chips(status.totals.wallets),
        escrow=t.chips(status.totals.escrow),
        tables=status.live_tables,
        rounds=status.rounds,
        queue=queue,
    )
    returns = t(
        "admin-returns",
        day=_out_of(t, status.back_next_day),
        week=_out_of(t, status.back_in_a_week),
    )
    learning = t(
        "admin-learning",
        graduates=_accuracy_of(t, status.graduates),
        others=_accuracy_of(t, status.others),
    )
    return paragraphs(
        totals,
        t("admin-usage-of", period=t("admin-today"), **status.days[-1]._asdict()),
        t("admin-usage-of", period=t("admin-month"), **status.month._asdict()),
        returns,
        t("admin-features", **status.people),
        learning,
    )


def fits_a_caption(text: str) -> bool:
    """The built-in texts do, but the operator's own may be longer."""
    runs, *_ = parse_html(text)
    return length("".join(run.text for run in runs)) <= _LONGEST_CAPTION


def not_understood_screen(t: Catalog, key: str, typed: str) -> Screen:
    shown = verbatim(one_line(typed)[:_LONGEST_QUOTE])
    return Screen(paragraphs(t(key, text=shown), t("admin-usage")))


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
    rounds = players_rounds_screen(t, player.id, page, zone)
    return rounds._replace(text=paragraphs(text, rounds.text if page.rounds else ""))


def players_rounds_screen(t: Catalog, player_id: int, page: HistoryPage, zone: ZoneInfo) -> Screen:
    screen = rounds_screen(t, page, zone, lambda id_: menu_data("player", player_id, id_))
    turns = paging(t, page, "player", player_id, "page", 0)
    return screen._replace(keyboard=[*screen.keyboard, turns]) if turns else screen


def same_number_screen(t: Catalog, page: HistoryPage, places: list[str], zone: ZoneInfo) -> Screen:
    """A choice between one player's rounds that have the same number at different tables."""
    player_id = page.rounds[0].player_id
    number = page.rounds[0].round.number
    lines = []
    keyboard = []
    for index, (played, place) in enumerate(zip(page.rounds, places, strict=True), start=1):
        label = f"{index}. {t(f'place-{place}')}"
        lines.append(f"{label} · {when(t, played.round.at, zone)} · {t.net(played.net)}")
        keyboard.append([Button(label, menu_data("player", player_id, played.round.id))])
    if turns := paging(t, page, "player", player_id, "page", number):
        keyboard.append(turns)
    return Screen(paragraphs(t("admin-same-number", number=str(number)), lines), keyboard)


def players_round_screen(t: Catalog, played: PlayedRound, zone: ZoneInfo) -> Screen:
    back = button(t, "back", "player", played.player_id)
    proof = button(t, "verify", "player", played.player_id, played.round.id, "proof")
    return round_screen(t, played, 1, zone)._replace(keyboard=[[back, proof]])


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


def _out_of(t: Catalog, share: Share) -> str:
    if not share.whole:
        return _NO_FIGURE
    return t(
        "admin-out-of", part=share.part, whole=share.whole, percent=_percent(t, share, digits=2)
    )


def _accuracy_of(t: Catalog, accuracy: Accuracy) -> str:
    if not accuracy.players:
        return _NO_FIGURE
    percent = _percent(t, accuracy.right_decisions, digits=3)
    return t("admin-accuracy-of", percent=percent, players=accuracy.players)


def _percent(t: Catalog, share: Share, *, digits: int) -> str:
    return t.percent(round(Decimal(share.part) / share.whole, digits))
