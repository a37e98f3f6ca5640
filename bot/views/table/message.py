"""A table's message, and the text of a private one."""

from collections.abc import Sequence

from bot.casino.players.free_chips import cannot_pay
from bot.casino.session import Snapshot
from bot.engine.hand import make_hand
from bot.engine.round import Felt
from bot.engine.rules import HALVES, Game
from bot.engine.table.betting import is_capped
from bot.engine.table.state import Mistake, Verb
from bot.engine.table.view import ResultView
from bot.views.buttons import button
from bot.views.catalog import Catalog, catalog
from bot.views.formats import countdown
from bot.views.hands import cards_text, dealer_line, live_lines, result_lines, total_text
from bot.views.names import display_name
from bot.views.screen import Screen, paragraphs
from bot.views.table import lines
from bot.views.table.buttons import standings_button, table_keyboard
from bot.views.table.lines import achievement_lines, bets_text, seal
from bot.views.table.shared import SharedTable


def table_screen(snapshot: Snapshot, now: float) -> Screen:
    """`now` is when the message goes out, which is when waiting timers start."""
    t = catalog(snapshot.language)
    view = snapshot.view
    if view.group:
        text = SharedTable(t, snapshot, now).text()
    elif view.felt:
        text = _in_play(t, snapshot, view.felt)
    else:
        text = _result(t, snapshot, view.last) if view.last else _betting(t, snapshot)
    if not view.closed:
        return Screen(text, table_keyboard(t, snapshot))
    if snapshot.contest:
        return Screen(text, [[standings_button(t, snapshot.contest)]])
    again = ("open", view.terms.game) if snapshot.place.inline else ("play",)
    return Screen(text, [[button(t, "start-playing", *again, style="success")]])


def _heading(t: Catalog, snapshot: Snapshot, game: Game, number: int, commitment: str) -> list[str]:
    contest = snapshot.contest
    if contest is None:
        return [lines.heading(t, game, number, commitment)]
    number = min(number, contest.rounds)
    banner = t("contest-title", game=t(f"game-short-{game}"), number=number, rounds=contest.rounds)
    return [f"<blockquote>{lines.sealed(banner, commitment)}</blockquote>"]


def _player_line(t: Catalog, name: str, bets: Sequence[int], absent: frozenset[int]) -> str:
    return f"<b>{display_name(t, name)}</b>{' ⏱' if absent else ''} · {bets_text(t, bets)}"


def _in_play(t: Catalog, snapshot: Snapshot, felt: Felt) -> str:
    view = snapshot.view
    (seat,) = view.seats
    player = _player_line(t, snapshot.names[seat.player], seat.bets, view.absent)
    return paragraphs(
        _heading(t, snapshot, view.terms.game, view.number, view.commitment),
        dealer_line(t, felt),
        [player, *live_lines(t, list(felt.boxes), felt.boxes[felt.waiting()[0]])],
        [lines.insurance_offer(t, felt), _balance(t, snapshot)],
    )


def _result(t: Catalog, snapshot: Snapshot, result: ResultView) -> str:
    view = snapshot.view
    felt = result.felt
    ((player, _, achievements, mistake, *_),) = result.standings
    bets = [box.bet // HALVES for box in felt.boxes]
    key = "next-round" if result.game == view.terms.game else "next-game"
    following = t(key, game=t(f"game-{view.terms.game}"), seal=seal(view.commitment))
    return paragraphs(
        _heading(t, snapshot, result.game, result.number, ""),
        lines.rare_win(t, felt),
        dealer_line(t, felt),
        [
            _player_line(t, snapshot.names[player], bets, result.absent),
            *result_lines(t, felt, list(felt.boxes)),
            _mistake_line(t, mistake) if mistake and snapshot.hints else "",
            *achievement_lines(t, achievements),
            _balance(t, snapshot),
        ],
        _notices(t, snapshot),
        _advice(t, snapshot),
        "" if view.closed else following,
    )


def _mistake_line(t: Catalog, mistake: Mistake) -> str:
    hand = total_text(make_hand(mistake.cards, 0), in_play=True)
    up = cards_text(t, [mistake.up])
    return t("result-mistake", hand=hand, up=up, better=t(f"action-{mistake.better}"))


def _betting(t: Catalog, snapshot: Snapshot) -> str:
    view = snapshot.view
    advice = _advice(t, snapshot)
    bets = view.seats[0].bets if view.seats else ()
    all_in = next((offer for offer in view.offers if offer.verb is Verb.CONFIRM_ALL_IN), None)
    if all_in:
        key = (
            "maximum-question"
            if is_capped(view.terms, snapshot.owner.balance)
            else "all-in-question"
        )
        prompt = t(key, chips=t.chips(all_in.bets[0] * HALVES))
    elif bets:
        prompt = t("your-bet", bets=bets_text(t, bets))
    else:
        prompt = "" if advice else t("bet-prompt", min=view.terms.min_bet, max=view.terms.max_bet)
    heading = _heading(t, snapshot, view.terms.game, view.number, view.commitment)
    return paragraphs(heading, _notices(t, snapshot), [prompt, _balance(t, snapshot)], advice)


def _notices(t: Catalog, snapshot: Snapshot) -> list[str]:
    names = snapshot.names
    notices = snapshot.view.notices
    return [t(f"notice-{news}", names=display_name(t, names[player])) for news, player in notices]


def _balance(t: Catalog, snapshot: Snapshot) -> str:
    contest = snapshot.contest
    if contest is None:
        return t("balance-line", balance=t.chips(snapshot.owner.balance))
    key = "behind" if contest.behind_leader else "place"
    gap = t.amount(contest.behind_leader)
    place = t(f"contest-{key}", place=contest.place, gap=gap) if contest.place else ""
    deadline = lines.deadline_line(t, contest.ends_at, snapshot.zone) if contest.open else ""
    return paragraphs([t("contest-stack", stack=t.amount(snapshot.owner.balance)), place, deadline])


def _advice(t: Catalog, snapshot: Snapshot) -> str:
    if contest := snapshot.contest:
        ending = "out" if contest.played < contest.rounds else "done"
        return t(f"contest-{ending if contest.open else 'closed'}") if snapshot.view.closed else ""
    if snapshot.owner.chips_at:
        return t("broke-wait", when=countdown(t, snapshot.owner.chips_at, snapshot.zone))
    broke = cannot_pay(snapshot.owner.balance, snapshot.view.terms.min_bet)
    return t(f"broke-{snapshot.owner.gift}") if broke and snapshot.owner.gift else ""
