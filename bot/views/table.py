"""The text of a table's message."""

from collections.abc import Sequence
from datetime import datetime

from bot.casino.gifts import cannot_pay
from bot.casino.session import Snapshot
from bot.engine.projection import ResultView
from bot.engine.round import INSURANCE, Felt
from bot.engine.rules import HALVES, Game
from bot.engine.table import News, Timer, Verb, boxes_of
from bot.views.catalog import Catalog, catalog
from bot.views.hands import dealer_line, live_lines, odds_text, result_lines
from bot.views.names import display_name
from bot.views.screen import Screen, paragraphs
from bot.views.table_buttons import table_keyboard


def table_screen(snapshot: Snapshot, now: float) -> Screen:
    """`now` is when the message goes out, which is when waiting timers start."""
    t, view = catalog(snapshot.language), snapshot.view
    if view.felt:
        text = _in_play(t, snapshot, view.felt, now)
    else:
        result = _result(t, snapshot, view.last) if view.last else ""
        if view.closed:
            return Screen(paragraphs(result, t("table-closed")))
        betting = _group_betting(t, snapshot, now) if view.group else _private_betting(t, snapshot)
        commitment = t("commitment", number=str(view.number), hash=view.commitment)
        text = paragraphs(result, betting, commitment)
    return Screen(text, table_keyboard(t, snapshot))


def title(t: Catalog, game: Game, number: int) -> str:
    return t("table-title", game=t(f"game-{game}"), number=str(number))


def bets_text(t: Catalog, bets: Sequence[int]) -> str:
    return " + ".join([t.number(bet) for bet in bets])


def achievement_lines(t: Catalog, names: Sequence[str]) -> list[str]:
    return [t("achievement-unlocked", name=t(f"achievement-{name}")) for name in names]


def _player_line(t: Catalog, snapshot: Snapshot, player: int, bets: Sequence[int]) -> str:
    view = snapshot.view
    shown = view if view.felt or not view.last else view.last
    absent = " ⏱" if shown.absent.intersection(boxes_of(shown.owners, player)) else ""
    return f"<b>{display_name(t, snapshot.names[player])}</b>{absent} · {bets_text(t, bets)}"


def _in_play(t: Catalog, snapshot: Snapshot, felt: Felt, now: float) -> str:
    view = snapshot.view
    waiting = felt.waiting()
    players = []
    for seat in view.seats:
        indexes = boxes_of(view.owners, seat.player)
        active = next((felt.boxes[index] for index in indexes if index in waiting), None)
        hands = live_lines(t, [felt.boxes[index] for index in indexes], active)
        players.append([_player_line(t, snapshot, seat.player, seat.bets), *hands])
    footer = []
    if felt.phase is INSURANCE:
        footer.append(t("insurance-offer", odds=odds_text(2 * felt.rules.insurance_pays)))
    if view.group:
        footer += _waiting_lines(t, snapshot, now)
    else:
        footer.append(t("balance-line", balance=t.chips(snapshot.balance)))
    return paragraphs(
        title(t, view.terms.game, view.number), dealer_line(t, felt), *players, footer
    )


def _waiting_lines(t: Catalog, snapshot: Snapshot, now: float) -> list[str]:
    by_deadline: dict[int, list[str]] = {}
    for seat in snapshot.view.seats:
        if seat.timer:
            name = display_name(t, snapshot.names[seat.player])
            by_deadline.setdefault(_deadline(snapshot, seat.timer, now), []).append(name)
    return [
        t("waiting-for", names=", ".join(names), when=_time_tag(t, snapshot, deadline))
        for deadline, names in sorted(by_deadline.items())
    ]


def _deadline(snapshot: Snapshot, timer: Timer, now: float) -> int:
    return int(timer.shown(snapshot.view.revision, now).due + snapshot.clock_offset)


def _time_tag(t: Catalog, snapshot: Snapshot, deadline: int) -> str:
    """Clients count this down themselves, so it costs no edits."""
    fallback = t("at-time", time=f"{datetime.fromtimestamp(deadline, snapshot.zone):%H:%M:%S}")
    return f'<tg-time unix="{deadline}" format="r">{fallback}</tg-time>'


def _result(t: Catalog, snapshot: Snapshot, result: ResultView) -> str:
    felt = result.felt
    players = []
    for player, balance_then, achievements in result.standings:
        boxes = [felt.boxes[index] for index in boxes_of(result.owners, player)]
        balance = balance_then if snapshot.view.group else snapshot.balance
        players.append(
            [
                _player_line(t, snapshot, player, [box.bet // HALVES for box in boxes]),
                *result_lines(t, felt, boxes),
                *achievement_lines(t, achievements),
                t("balance-line", balance=t.chips(balance)),
            ]
        )
    return paragraphs(title(t, result.game, result.number), dealer_line(t, felt), *players)


def _private_betting(t: Catalog, snapshot: Snapshot) -> str:
    view = snapshot.view
    broke = cannot_pay(snapshot.balance, view.terms.min_bet)
    advice = t(f"broke-{snapshot.gift or 'wait'}") if broke else ""
    if view.last:
        changed = view.last.game != view.terms.game
        return paragraphs(
            t("next-game", game=t(f"game-{view.terms.game}")) if changed else "", advice
        )
    bets = view.seats[0].bets if view.seats else ()
    all_in = next((offer for offer in view.offers if offer.verb is Verb.CONFIRM_ALL_IN), None)
    if all_in:
        prompt = t("all-in-question", chips=t.chips(all_in.bets[0] * HALVES))
    elif bets:
        prompt = t("your-bet", bets=bets_text(t, bets))
    else:
        prompt = "" if broke else t("bet-prompt", min=view.terms.min_bet, max=view.terms.max_bet)
    return paragraphs(
        title(t, view.terms.game, view.number),
        [prompt, t("balance-line", balance=t.chips(snapshot.balance))],
        advice,
    )


def _group_betting(t: Catalog, snapshot: Snapshot, now: float) -> str:
    view = snapshot.view
    same_game = view.last and view.last.game == view.terms.game
    heading = "" if same_game else title(t, view.terms.game, view.number)
    lines = [t("group-bet-prompt", min=view.terms.min_bet, max=view.terms.max_bet)]
    for seat in view.seats:
        if seat.bets:
            line = (
                f"<b>{display_name(t, snapshot.names[seat.player])}</b> · {bets_text(t, seat.bets)}"
            )
            lines.append(f"{line} ✅" if seat.ready else line)
    if view.deal_timers:
        deadline = min(_deadline(snapshot, timer, now) for timer in view.deal_timers)
        lines.append(t("deal-at", when=_time_tag(t, snapshot, deadline)))
    return paragraphs(heading, _notice_lines(t, snapshot), lines)


def _notice_lines(t: Catalog, snapshot: Snapshot) -> list[str]:
    named: dict[News, list[str]] = {}
    for news, player in snapshot.view.notices:
        named.setdefault(news, []).append(display_name(t, snapshot.names[player]))
    return [t(f"notice-{news}", names=", ".join(names)) for news, names in named.items()]
