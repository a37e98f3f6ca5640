"""The balance, the daily bonus and its reminder. The first number is always the balance."""

from bot.casino.players.free_chips import FULL_STREAK, Bonus
from bot.casino.session import Gift
from bot.views.catalog import Catalog
from bot.views.names import display_name
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs
from bot.views.screens.menu import link
from bot.views.table.message import achievement_lines
from bot.views.table.toasts import press_toast
from storage.players import Player
from storage.scores import Score


def balance_screen(t: Catalog, player: Player, gift: Gift | None, group: bool) -> Screen:
    lines = [
        t("balance-title", balance=t.chips(player.balance)),
        t("balance-in-play", chips=t.chips(player.escrow)) if player.escrow else "",
        _owner(t, player, group),
    ]
    keyboard = [[link(t, gift or "play"), link(t, "menu")]]
    return Screen(paragraphs(lines), keyboard, brief=lines[0])


def bonus_screen(
    t: Catalog, player: Player, bonus: Bonus, group: bool, week: Score | None = None
) -> Screen:
    balance = t.chips(bonus.balance)
    done = min(bonus.streak, FULL_STREAK)
    text = paragraphs(
        [
            t("bonus-paid", balance=balance, paid=t.net(bonus.paid))
            if bonus.paid
            else t("bonus-claimed", balance=balance),
            _owner(t, player, group),
        ],
        [
            t("bonus-streak", days=bonus.streak, bar="●" * done + "○" * (FULL_STREAK - done)),
            t("bonus-next", chips=t.chips(bonus.next_amount), wait=t.duration(bonus.wait_seconds)),
        ],
        t("bonus-place", place=week.place, net=t.net(week.net)) if week else t("bonus-unranked"),
        achievement_lines(t, bonus.achievements),
    )
    keyboard = [[link(t, "rescue" if bonus.may_be_rescued else "play"), link(t, "menu")]]
    if not group:
        keyboard.insert(0, [_reminder_switch(t, player.reminders)])
    return Screen(text, keyboard, brief=press_toast(t, bonus))


def reminders_screen(t: Catalog, wanted: bool, hour: int) -> Screen:
    text = t("reminders-on", hour=hour) if wanted else t("reminders-off")
    return Screen(text, [[_reminder_switch(t, wanted)], [link(t, "menu")]])


def reminder_screen(t: Catalog) -> Screen:
    return Screen(t("reminder"), [[link(t, "bonus")], [_reminder_switch(t, True)]])


def _reminder_switch(t: Catalog, on: bool) -> Button:
    wanted = "off" if on else "on"
    return Button(t(f"button-remind-{wanted}"), menu_data("remind", wanted))


def _owner(t: Catalog, player: Player, group: bool) -> str:
    return f"👤 {display_name(t, player.name)}" if group else ""
