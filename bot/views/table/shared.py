"""The text of a shared table. The dealer is next to the buttons, so both fit a phone's screen."""

from datetime import datetime

from bot.casino.snapshot import Snapshot
from bot.engine.hand import Box, Hand
from bot.engine.payout import (
    BONUS_REASONS,
    Outcome,
    Reason,
    settle_hand,
    settle_insurance,
)
from bot.engine.round import Felt
from bot.engine.rules import Halves
from bot.engine.table.state import News, Seat, Timer, boxes_of
from bot.engine.table.view import ResultView
from bot.views.catalog import Catalog
from bot.views.hands import (
    cards_text,
    dealer_line,
    insurance_result,
    live_hand,
    odds_text,
)
from bot.views.names import display_names
from bot.views.screen import filled_lines, paragraphs
from bot.views.table import lines
from bot.views.table.lines import bets_text, seal
from bot.views.table.summary import summary_text

_QUEUE_NAMES = 8
_NOTICE_NAMES = 10
_OWN_REASONS = (Reason.BUST, Reason.SURRENDER, Reason.BLACKJACK, Reason.EVEN_MONEY)
_MENTIONED = (News.SEATED, News.NEW_TERMS)


class SharedTable:
    def __init__(self, t: Catalog, snapshot: Snapshot, now: float) -> None:
        self._t = t
        self._snapshot = snapshot
        self._view = snapshot.view
        self._now = now
        self._names = display_names(t, snapshot.names)

    def text(self) -> str:
        view = self._view
        if view.felt:
            return self._in_play(view.felt)
        result = self._result(view.last) if view.last else ""
        return paragraphs(result, self._closed() if view.closed else self._betting())

    def _closed(self) -> str:
        t = self._t
        evening = self._view.evening
        closure = self._snapshot.closure
        summed_up = ""
        if evening:
            summed_up = summary_text(t, evening, self._names, hints=self._snapshot.hints)
        state = "" if evening else t("table-closed")
        if closure:
            state = lines.closure_text(t, closure)
        return paragraphs(summed_up, [state, *self._notices()])

    def _in_play(self, felt: Felt) -> str:
        t = self._t
        view = self._view
        waiting = felt.waiting()
        rows = []
        for index, (owner, box) in enumerate(zip(view.owners, felt.boxes, strict=True)):
            active = index == next((n for n in waiting if view.owners[n] == owner), None)
            label = self._box_label(view.owners, index, view.absent)
            for number in range(len(box.hands)):
                rows.append(f"{label}: {_live_hand(t, box, number, active=active)}")
            if box.insurance:
                rows.append(t("insured", amount=t.amount(box.insurance)))
        return paragraphs(
            [lines.title(t, view.terms.game, view.number), self._aim()],
            rows,
            [dealer_line(t, felt), lines.insurance_offer(t, felt)],
            [*self._notices(), *self._awaited(), self._queue()],
        )

    def _aim(self) -> str:
        return self._t("tip-aim") if self._view.number == 1 else ""

    def _result(self, result: ResultView) -> str:
        t = self._t
        felt = result.felt
        rows = []
        for standing in result.standings:
            for index in boxes_of(result.owners, standing.player):
                label = self._box_label(result.owners, index, result.absent)
                rows += _box_result(t, felt, felt.boxes[index], label)
            rows += lines.achievement_lines(t, standing.achievements)
        banner = lines.rare_win(t, felt, [self._names[owner] for owner in result.owners])
        title = lines.title(t, result.game, result.number)
        return paragraphs(title, banner, rows, dealer_line(t, felt))

    def _betting(self) -> str:
        t = self._t
        view = self._view
        prompt = t("group-bet-prompt", min=view.terms.min_bet, max=view.terms.max_bet)
        same_game = view.last and view.last.game == view.terms.game
        title = "" if same_game else lines.title(t, view.terms.game, view.number)
        bets = [self._bet(seat) for seat in view.seats if seat.bets]
        differences = [] if same_game else lines.differences(t, view.terms.rules)
        rows = [
            title,
            seal(view.commitment),
            self._aim(),
            *differences,
            prompt,
            *filled_lines(bets),
        ]
        rows += [*self._notices(), self._queue()]
        if view.deal_timers:
            deadline = min(map(self._deadline, view.deal_timers))
            rows.append(t("deal-at", when=self._time_tag(deadline)))
        return paragraphs(rows)

    def _bet(self, seat: Seat) -> str:
        bet = f"<b>{self._names[seat.player]}</b> · {bets_text(self._t, seat.bets)}"
        return f"{bet} ✅" if seat.ready else bet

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
        # The hands' own marks show who is awaited, so names are needed only to tell times apart.
        if len(by_deadline) == 1:
            return [self._t("turn-ends", when=self._time_tag(min(by_deadline)))]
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


def _live_hand(t: Catalog, box: Box, index: int, *, active: bool) -> str:
    """A hand that is out of the game has no room for its stake."""
    hand = box.hands[index]
    text = live_hand(t, box, index, box_in_play=active)
    decided = hand.total > 21 or hand.surrendered or hand.blackjack
    return text if decided else f"{text} · {t.amount(hand.stake)}"


def _verdict_mark(net: Halves) -> str:
    if net == 0:
        return "🤝"
    return "✅" if net > 0 else "❌"


def _box_result(t: Catalog, felt: Felt, box: Box, label: str) -> list[str]:
    rows = []
    for hand in box.hands:
        outcome = settle_hand(felt.rules, box, hand, felt.dealer)
        cards = f"{cards_text(t, hand.cards)} — {_reason(t, hand, outcome)}"
        rows.append(f"{_verdict_mark(outcome.net)} {label}: {cards} {t.net(outcome.net)}")
    if box.insurance:
        rows.append(insurance_result(t, settle_insurance(felt.rules, box, felt.dealer)))
    return rows


def _reason(t: Catalog, hand: Hand, outcome: Outcome) -> str:
    """The dealer's line gives the rest, once for everyone."""
    if outcome.reason in BONUS_REASONS:
        return t("brief-bonus", odds=odds_text(outcome.odds))
    if outcome.reason in _OWN_REASONS:
        return t(f"brief-{outcome.reason}")
    return f"{hand.total},"
