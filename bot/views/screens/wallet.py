"""The balance, the daily bonus and its reminder. The first number is always the balance."""

from bot.casino.players.achievements import FULL_STREAK
from bot.casino.players.free_chips import Bonus
from bot.casino.snapshot import Gift
from bot.views.buttons import button, link, next_button, todays_row
from bot.views.catalog import Catalog
from bot.views.formats import percent, streak_news
from bot.views.names import display_name
from bot.views.screen import Button, Screen, paragraphs
from bot.views.table.lines import achievement_lines
from bot.views.table.toasts import press_toast
from storage.players import Player
from storage.scores import Score


def balance_screen(t: Catalog, player: Player, gift: Gift | None, *, group: bool) -> Screen:
    lines = [
        t("balance-title", balance=t.chips(player.balance)),
        t("balance-in-play", chips=t.chips(player.escrow)) if player.escrow else "",
        _owner(t, player, group=group),
    ]
    keyboard = [[link(t, gift or "play"), link(t, "menu")]]
    return Screen(paragraphs(lines), keyboard, brief=lines[0])


def bonus_screen(
    t: Catalog, player: Player, bonus: Bonus, week: Score | None, *, group: bool
) -> Screen:
    key = "bonus-paid" if bonus.paid else "bonus-claimed"
    done = min(bonus.streak.days, FULL_STREAK)
    text = paragraphs(
        [
            t(key, balance=t.chips(bonus.balance), paid=t.net(bonus.paid)),
            _owner(t, player, group=group),
        ],
        [
            t("bonus-streak", days=bonus.streak.days, bar=("●" * done).ljust(FULL_STREAK, "○")),
            streak_news(t, bonus.streak),
            t("bonus-next", chips=t.chips(bonus.next_amount), wait=t.duration(bonus.wait_seconds)),
        ],
        _week_line(t, week),
        achievement_lines(t, bonus.achievements),
    )
    keyboard = [[link(t, "rescue" if bonus.may_be_rescued else "play"), link(t, "menu")]]
    if not group:
        keyboard[:0] = [[next_button(t)], [_reminder_switch(t, on=player.reminders)]]
    return Screen(text, keyboard, brief=press_toast(t, bonus))


def reminders_screen(t: Catalog, hour: int, *, wanted: bool) -> Screen:
    text = t("reminders-on", hour=hour) if wanted else t("reminders-off")
    return Screen(text, [[next_button(t)], [_reminder_switch(t, on=wanted)], [link(t, "menu")]])


def reminder_screen(t: Catalog) -> Screen:
    return Screen(
        t("reminder"), [[link(t, "bonus")], todays_row(t), [_reminder_switch(t, on=True)]]
    )


def _week_line(t: Catalog, week: Score | None) -> str:
    if not (week and week.place and week.decisions):
        return ""
    return t("bonus-place", place=week.place, net=percent(t, week.decisions, week.correct))


def _reminder_switch(t: Catalog, *, on: bool) -> Button:
    wanted = "off" if on else "on"
    return button(t, f"remind-{wanted}", "remind", wanted)


def _owner(t: Catalog, player: Player, *, group: bool) -> str:
    return f"👤 {display_name(t, player.name)}" if group else ""


def day_done_screen(t: Catalog, due_for_review: int) -> Screen:
    due = t("welcome-review", count=due_for_review) if due_for_review else ""
    keyboard = [[link(t, "learn"), link(t, "top")], [link(t, "play"), link(t, "menu")]]
    return Screen(paragraphs(t("day-done"), due), keyboard)
