"""A table's message, and the text of a private one."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.casino.players.free_chips import cannot_pay
from bot.casino.snapshot import Contest, Snapshot
from bot.engine.hand import Action
from bot.engine.round import Felt
from bot.engine.rules import HALVES, Game
from bot.engine.table.betting import is_capped
from bot.engine.table.state import Verb
from bot.engine.table.view import ResultView
from bot.strategy.situation import Situation, situation_at
from bot.views.buttons import slot_button, touching
from bot.views.catalog import Catalog, catalog
from bot.views.coach.explanations import why_button_for, wrong_move_line
from bot.views.formats import countdown
from bot.views.hands import dealer_line, live_lines, result_lines
from bot.views.names import display_name
from bot.views.screen import Screen, paragraphs
from bot.views.table import lines, summary
from bot.views.table.buttons import table_keyboard
from bot.views.table.lines import achievement_lines, bets_text, seal
from bot.views.table.shared import SharedTable


class Misplay(NamedTuple):
    situation: Situation
    made: Action
    better: Action


def table_screen(snapshot: Snapshot, now: float) -> Screen:
    """`now` is when the message goes out, which is when waiting timers start."""
    t = catalog(snapshot.language)
    view = snapshot.view
    if view.group:
        return _shared_screen(t, snapshot, now)
    keyboard = table_keyboard(t, snapshot)
    if view.felt:
        text = _in_play(t, snapshot, view.felt)
    elif view.last:
        mistake = _mistake(view.last) if snapshot.hints else None
        text = _result(t, snapshot, view.last, mistake)
        if mistake:
            keyboard = [[why_button_for(t, mistake.situation, mistake.made)], *keyboard]
    else:
        text = _betting(t, snapshot)
    if snapshot.contest:
        keyboard = touching(keyboard, snapshot.place.slot)
    if snapshot.instead_of is None:
        return Screen(text, keyboard)
    other = slot_button(t, snapshot.instead_of)
    return Screen(paragraphs(t("brought-down"), text), [[other], *keyboard])


def _shared_screen(t: Catalog, snapshot: Snapshot, now: float) -> Screen:
    text = SharedTable(t, snapshot, now).text()
    keyboard = table_keyboard(t, snapshot)
    evening = snapshot.view.evening
    if evening and evening.worst and snapshot.hints:
        keyboard = [[summary.why_button(t, evening.worst)], *keyboard]
    return Screen(text, keyboard)


def _heading(t: Catalog, snapshot: Snapshot, game: Game, number: int) -> str:
    contest = snapshot.contest
    if contest is None:
        return lines.title(t, game, number)
    number = min(number, contest.rounds)
    banner = t("contest-title", game=t(f"game-short-{game}"), number=number, rounds=contest.rounds)
    return f"<blockquote>{banner}</blockquote>"


def _player_line(t: Catalog, name: str, bets: Sequence[int], absent: frozenset[int]) -> str:
    return f"<b>{display_name(t, name)}</b>{' ⏱' if absent else ''} · {bets_text(t, bets)}"


def _in_play(t: Catalog, snapshot: Snapshot, felt: Felt) -> str:
    view = snapshot.view
    (seat,) = view.seats
    player = _player_line(t, snapshot.names[seat.player], seat.bets, view.absent)
    return paragraphs(
        _heading(t, snapshot, view.terms.game, view.number),
        dealer_line(t, felt),
        [player, *live_lines(t, list(felt.boxes), felt.boxes[felt.waiting()[0]])],
        [lines.insurance_offer(t, felt), *_tips(t, snapshot)],
        _balance(t, snapshot),
    )


def _result(t: Catalog, snapshot: Snapshot, result: ResultView, mistake: Misplay | None) -> str:
    view = snapshot.view
    felt = result.felt
    (standing,) = result.standings
    bets = [box.bet // HALVES for box in felt.boxes]
    key = "next-round" if result.game == view.terms.game else "next-game"
    following = t(key, game=t(f"game-{view.terms.game}"), seal=seal(view.commitment))
    return paragraphs(
        _heading(t, snapshot, result.game, result.number),
        lines.rare_win(t, felt),
        dealer_line(t, felt),
        [
            _player_line(t, snapshot.names[standing.player], bets, result.absent),
            *result_lines(t, felt, list(felt.boxes)),
            wrong_move_line(t, *mistake) if mistake else "",
            *achievement_lines(t, standing.achievements),
            _balance(t, snapshot),
        ],
        _notices(t, snapshot),
        _advice(t, snapshot),
        "" if view.closed else following,
    )


def _mistake(result: ResultView) -> Misplay | None:
    (standing,) = result.standings
    if standing.mistake is None:
        return None
    cards, _, better = standing.mistake
    for felt, move in result.decisions:
        if felt.boxes[move.box].hand.cards == cards and better in felt.legal(move.box):
            situation = situation_at(felt, move.box, short_of_chips=move.short_of_chips)
            return Misplay(situation, move.action, better)
    return None


def _tips(t: Catalog, snapshot: Snapshot) -> list[str]:
    said = []
    for tip in snapshot.owner.tips:
        if tip == "spanish":
            said += lines.differences(t, snapshot.view.terms.rules)
        else:
            said.append(t(f"tip-{tip}"))
    return said


def _betting(t: Catalog, snapshot: Snapshot) -> str:
    view = snapshot.view
    advice = _advice(t, snapshot)
    return paragraphs(
        [_heading(t, snapshot, view.terms.game, view.number), seal(view.commitment)],
        _tips(t, snapshot),
        _notices(t, snapshot),
        [*_prompt(t, snapshot, can_bet=not advice), _balance(t, snapshot)],
        advice,
    )


def _prompt(t: Catalog, snapshot: Snapshot, *, can_bet: bool) -> list[str]:
    view = snapshot.view
    terms = view.terms
    all_in = next((offer for offer in view.offers if offer.verb is Verb.CONFIRM_ALL_IN), None)
    if all_in:
        key = "maximum-question" if is_capped(terms, snapshot.owner.balance) else "all-in-question"
        return [t(key, chips=t.chips(all_in.bets[0] * HALVES))]
    bets = view.seats[0].bets if view.seats else ()
    if not bets:
        return [t("bet-prompt", min=terms.min_bet, max=terms.max_bet)] if can_bet else []
    placed = t("your-bet", bets=bets_text(t, bets))
    if terms.allows(bets):
        return [placed]
    return [placed, t("refusal-outside-limits", **lines.limits(terms))]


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
    if snapshot.contest:
        return _ending(t, snapshot.contest) if snapshot.view.closed else ""
    owner = snapshot.owner
    min_bet = snapshot.view.terms.min_bet
    if owner.affordable_minimum:
        return t("broke-minimum", min=min_bet)
    if owner.chips_at:
        return t("broke-wait", when=countdown(t, owner.chips_at, snapshot.zone))
    return t(f"broke-{owner.gift}") if owner.gift and cannot_pay(owner.balance, min_bet) else ""


def _ending(t: Catalog, contest: Contest) -> str:
    if not contest.open:
        return t("contest-closed")
    return t("contest-out" if contest.played < contest.rounds else "contest-done")
