"""The text of a shared table. The dealer is next to the buttons, so both fit a phone's screen."""

from datetime import datetime

from bot.casino.session import Snapshot
from bot.engine.hand import Box, make_hand
from bot.engine.payout import BONUS_REASONS, Outcome, settle_box, settle_hand, settle_insurance
from bot.engine.round import Felt
from bot.engine.table.evening import Evening
from bot.engine.table.state import News, Timer, boxes_of
from bot.engine.table.view import ResultView
from bot.views.catalog import Catalog
from bot.views.formats import percent
from bot.views.hands import dealer_line, hand_text, live_hand, odds_text
from bot.views.names import display_names
from bot.views.screen import paragraphs
from bot.views.table import lines
from bot.views.table.lines import bets_text, heading, seal

_QUEUE_NAMES = 8
_NOTICE_NAMES = 10
_SUMMARY_NAMES = 20
_MENTIONED = (News.SEATED, News.NEW_TERMS)


class SharedTable:
    def __init__(self, t: Catalog, snapshot: Snapshot, now: float) -> None:
        self._t = t
        self._snapshot = snapshot
        self._view = snapshot.view
        self._now = now
        self._names = display_names(t, snapshot.names)

    def text(self) -> str:
        t = self._t
        view = self._view
        if view.felt:
            return self._in_play(view.felt)
        result = self._result(view.last) if view.last else ""
        if not view.closed:
            return paragraphs(result, self._betting())
        summary = self._summary(view.evening) if view.evening else ""
        closure = lines.closure_text(t, self._snapshot.closure) if self._snapshot.closure else ""
        return paragraphs(result, summary, closure or ("" if summary else t("table-closed")))

    def _summary(self, evening: Evening) -> list[str]:
        t = self._t
        names = self._names
        best = evening.best
        tallies = sorted(evening.tallies, key=lambda tally: -tally.net)
        rows = [
            f"<b>{names[player]}</b> · {t.net(net)}"
            + (f" · 🎯 {percent(t, decisions, correct)}" if decisions else "")
            for player, net, decisions, correct in tallies[:_SUMMARY_NAMES]
        ]
        if more := len(tallies) - len(rows):
            rows.append(t("and-more", names="…", count=more))
        if best:
            hand = hand_text(t, make_hand(best.cards, 0), in_play=False)
            rows.append(t("evening-best", name=names[best.player], hand=hand, net=t.net(best.net)))
        return [t("evening-title", rounds=evening.rounds), *rows]

    def _in_play(self, felt: Felt) -> str:
        t = self._t
        view = self._view
        waiting = felt.waiting()
        rows = []
        for index, (owner, box) in enumerate(zip(view.owners, felt.boxes, strict=True)):
            active = index == next((n for n in waiting if view.owners[n] == owner), None)
            hands = [
                f"{live_hand(t, box, number, box_in_play=active)} · {t.amount(hand.stake)}"
                for number, hand in enumerate(box.hands)
            ]
            insured = f" · 🛡 {t.amount(box.insurance)}" if box.insurance else ""
            label = self._box_label(view.owners, index, view.absent)
            rows.append(f"{label}: {' | '.join(hands)}{insured}")
        return paragraphs(
            heading(t, view.terms.game, view.number, view.commitment),
            rows,
            [dealer_line(t, felt), lines.insurance_offer(t, felt)],
            [*self._notices(), *self._awaited(), self._queue()],
        )

    def _result(self, result: ResultView) -> str:
        t = self._t
        felt = result.felt
        rows = []
        for player, balance, achievements, *_ in result.standings:
            for index in boxes_of(result.owners, player):
                box = felt.boxes[index]
                label = self._box_label(result.owners, index, result.absent)
                rows.append(f"{_verdict_mark(felt, box)} {label}: {_box_result(t, felt, box)}")
            rows[-1] += f" →\N{NO-BREAK SPACE}{t.amount(balance)}"
            rows += lines.achievement_lines(t, achievements)
        banner = lines.rare_win(t, felt, [self._names[owner] for owner in result.owners])
        title = heading(t, result.game, result.number, "")
        return paragraphs(title, banner, rows, dealer_line(t, felt))

    def _betting(self) -> str:
        t = self._t
        view = self._view
        prompt = t("group-bet-prompt", min=view.terms.min_bet, max=view.terms.max_bet)
        if view.last and view.last.game == view.terms.game:
            rows = [f"{prompt} · {seal(view.commitment)}"]
        else:
            rows = [heading(t, view.terms.game, view.number, view.commitment), prompt]
        bets = [
            f"<b>{self._names[seat.player]}</b> · {bets_text(t, seat.bets)}{' ✅' * seat.ready}"
            for seat in view.seats
            if seat.bets
        ]
        rows += [", ".join(bets), *self._notices(), self._queue()]
        if view.deal_timers:
            deadline = min(map(self._deadline, view.deal_timers))
            rows.append(t("deal-at", when=self._time_tag(deadline)))
        return paragraphs(rows)

    def _box_label(self, owners: tuple[int, ...], index: int, absent: frozenset[int]) -> str:
        own = boxes_of(owners, owners[index])
        number = self._t("box-number", number=own.index(index) + 1) if len(own) > 1 else ""
        marks = [f"<b>{self._names[owners[index]]}</b>", number, "⏱" if index in absent else ""]
        return " ".join(filter(None, marks))

    def _notices(self) -> list[str]:
        named: dict[News, list[str]] = {}
        for news, player in self._view.notices:
            name = self._names[player]
            mention = f'<a href="tg://user?id={player}">{name}</a>'
            named.setdefault(news, []).append(mention if news in _MENTIONED else name)
        return [
            self._t(f"notice-{news}", names=self._listed(names, _NOTICE_NAMES))
            for news, names in named.items()
        ]

    def _queue(self) -> str:
        names = [self._names[player] for player in self._view.queue]
        return self._t("queue", names=self._listed(names, _QUEUE_NAMES)) if names else ""

    def _listed(self, names: list[str], most: int) -> str:
        shown = ", ".join(names[:most])
        return self._t("and-more", names=shown, count=len(names) - most) if names[most:] else shown

    def _awaited(self) -> list[str]:
        by_deadline: dict[int, list[str]] = {}
        for seat in self._view.seats:
            if seat.timer:
                names = by_deadline.setdefault(self._deadline(seat.timer), [])
                names.append(self._names[seat.player])
        return [
            self._t("waiting-for", names=", ".join(names), when=self._time_tag(deadline))
            for deadline, names in sorted(by_deadline.items())
        ]

    def _deadline(self, timer: Timer) -> int:
        return int(timer.shown(self._view.revision, self._now).due + self._snapshot.clock_offset)

    def _time_tag(self, deadline: int) -> str:
        """Clients count this down themselves, so it costs no edits."""
        time = f"{datetime.fromtimestamp(deadline, self._snapshot.zone):%H:%M:%S}"
        return f'<tg-time unix="{deadline}" format="r">{self._t("at-time", time=time)}</tg-time>'


def _verdict_mark(felt: Felt, box: Box) -> str:
    net = settle_box(felt.rules, box, felt.dealer)
    return "✅" if net > 0 else "❌" if net < 0 else "🤝"


def _box_result(t: Catalog, felt: Felt, box: Box) -> str:
    parts = []
    for hand in box.hands:
        outcome = settle_hand(felt.rules, box, hand, felt.dealer)
        parts.append(f"{hand_text(t, hand, in_play=False)}, {_reason(t, outcome)}")
    if box.insurance:
        net = settle_insurance(felt.rules, box, felt.dealer)
        parts.append(t("brief-insurance", net=t.net(net)))
    return " | ".join(parts)


def _reason(t: Catalog, outcome: Outcome) -> str:
    key = "bonus" if outcome.reason in BONUS_REASONS else outcome.reason
    reason = t(f"brief-{key}", odds=odds_text(outcome.odds))
    return f"{reason}, {t.net(outcome.net)}" if outcome.net else reason
