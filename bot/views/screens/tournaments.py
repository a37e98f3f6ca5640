"""A tournament's set-up, standings, podium and letters."""

from typing import NamedTuple

from bot.casino.policy import Policy
from bot.casino.tournaments.entering import MINUTES, Setup, Standings
from bot.engine import tournament as rules
from bot.engine.rules import GAMES
from bot.views.buttons import button, button_below, choice, link, next_button, todays_row
from bot.views.catalog import Catalog
from bot.views.formats import day_text, percent
from bot.views.parsing.button_data import menu_data
from bot.views.parsing.links import share_link, start_link
from bot.views.screen import Button, Screen, paragraphs, rows_of
from bot.views.screens.standings import standings_lines
from bot.views.table.lines import deadline_line
from storage.tournament_entries import Entry, Ranked
from storage.tournaments import Tournament

_PODIUM_LINES = 5


class TournamentViews(NamedTuple):
    t: Catalog
    policy: Policy
    username: str

    def setup(self, setup: Setup, *, group: bool) -> Screen:
        t = self.t

        def option(label: str, changed: Setup) -> Button:
            return choice(label, "tournament", "new", *_packed(changed), chosen=changed == setup)

        games = [option(t(f"game-short-{game}"), setup._replace(game=game)) for game in GAMES]
        keyboard = [
            *rows_of(games, 2),
            [option(t("rounds", count=n), setup._replace(rounds=n)) for n in rules.ROUND_COUNTS],
            [option(t(f"tournament-lasts-{n}"), setup._replace(minutes=n)) for n in MINUTES],
            [self._follow() if group else button(t, "back", "tournament")],
            [button(t, "begin", "tournament", "start", *_packed(setup), style="success")],
        ]
        about = t("tournament-rules-brief") if group else self._rules(rules.MAX_BET)
        return Screen(paragraphs([t("tournament-setup"), about]), keyboard)

    def listing(self, listed: list[tuple[Tournament, Entry | None]]) -> Screen:
        t = self.t
        keyboard = []
        (today, entry), *others = listed
        for tournament, _ in others:
            label = f"🏁 {self._name(tournament)}"
            if tournament.state == "open":
                label = f"▶️ {self._name(tournament)} · {t(f'game-short-{tournament.game}')}"
            keyboard.append([Button(label, menu_data("tournament", "view", tournament.id))])
        own = button(t, "own-tournament", "tournament", "new")
        text = paragraphs(self._heading(today), self._rules(today.max_bet), self._prizes())
        first_rows = [[self._enter(today, "enter-daily")]]
        if entry and entry.is_done(today.rounds):
            first_rows = [[next_button(t)], [self._standings(today)]]
        return Screen(text, [*first_rows, *keyboard, [own, link(t, "menu")]])

    def in_group(self, standings: Standings) -> Screen:
        t = self.t
        tournament = standings.tournament
        enter = Button(t("button-enter"), "", "success", url=self._link(tournament))
        top = standings_lines(t, standings, _PODIUM_LINES)
        text = paragraphs([*self._heading(tournament), *top, self._entrants(standings)])
        return Screen(text, [[enter], [self._follow(), self._end(tournament)]])

    def in_private(self, standings: Standings, player_id: int) -> Screen:
        t = self.t
        tournament = standings.tournament
        own = standings.own
        keyboard = []
        if tournament.state == "open":
            if not (own and own.entry.is_done(tournament.rounds)):
                keyboard.append([self._enter(tournament, "continue" if own else "enter")])
            elif tournament.day:
                keyboard.append([next_button(t)])
            keyboard.append([Button(t("button-share"), "", url=share_link(self._link(tournament)))])
            if tournament.starter == player_id:
                keyboard[-1].append(self._end(tournament))
        text = paragraphs(
            self._heading(tournament),
            standings_lines(t, standings, len(standings.leaders)),
            [self._entrants(standings), self._own_line(tournament, own) if own else ""],
            self._link(tournament) if tournament.state == "open" else "",
        )
        return Screen(text, [*keyboard, [link(t, "tournament"), link(t, "menu")]])

    def closing_question(self, tournament: Tournament) -> Screen:
        t = self.t
        keyboard = [
            [button(t, "end-confirm", "tournament", "close", tournament.id, style="danger")],
            [button(t, "cancel", "tournament", "keep", tournament.id)],
        ]
        return Screen(t("tournament-end-question"), keyboard)

    def podium(self, standings: Standings) -> Screen:
        t = self.t
        tournament = standings.tournament
        footer = [self._entrants(standings), t("tournament-trophy") if tournament.trophy else ""]
        text = paragraphs(
            self._heading(tournament), standings_lines(t, standings, _PODIUM_LINES), footer
        )
        return Screen(text, [[button_below(t, "another", "tournament")]])

    def letter(self, standings: Standings) -> Screen:
        t = self.t
        tournament = standings.tournament
        own = standings.own
        if own:
            keyboard = [[self._standings(tournament)], todays_row(t)]
            return Screen(
                paragraphs(self._heading(tournament), self._own_line(tournament, own)), keyboard
            )
        stop = button(t, "unfollow", "tournament", "unfollow", tournament.chat_id)
        text = paragraphs(t("tournament-invitation"), self._heading(tournament))
        return Screen(text, [[self._enter(tournament, "enter")], [stop]])

    def _heading(self, tournament: Tournament) -> list[str]:
        t = self.t
        game = t(f"game-{tournament.game}")
        rounds = t("rounds", count=tournament.rounds)
        title = t("tournament-title", name=self._name(tournament), game=game, rounds=rounds)
        if tournament.state == "open":
            return [title, deadline_line(t, tournament.ends_at, self.policy.zone)]
        return [
            title,
            t("tournament-over"),
            t("tournament-recounted") if tournament.recounted else "",
        ]

    def _result(self, entry: Entry) -> str:
        stack = self.t.amount(entry.chips)
        return self.t("tournament-out") if entry.score < 0 else stack

    def _own_line(self, tournament: Tournament, own: Ranked) -> str:
        t = self.t
        entry = own.entry
        if not own.place:
            return t("tournament-barred" if entry.played else "tournament-unranked")
        progress = {"played": entry.played, "rounds": tournament.rounds}
        place = t("tournament-own", place=own.place, result=self._result(entry), **progress)
        fine = t("tournament-fine", fine=t.net(-entry.fine)) if entry.fine else ""
        prize = t("tournament-prize", prize=t.chips(entry.prize)) if entry.prize else ""
        accuracy = ""
        if entry.decisions:
            share = percent(t, entry.decisions, entry.correct)
            accuracy = t("stats-accuracy", percent=share, count=entry.decisions)
        return paragraphs([place, accuracy, fine, prize])

    def _entrants(self, standings: Standings) -> str:
        return self.t("tournament-entrants", count=standings.entrants)

    def _name(self, tournament: Tournament) -> str:
        t = self.t
        if tournament.day:
            name = t("tournament-daily")
        else:
            name = t("tournament-group" if tournament.chat_id else "tournament-friends")
        if tournament.state == "open":
            return name
        return f"{name} {day_text(t, tournament.day or self.policy.day(tournament.ends_at))}"

    def _rules(self, max_bet: int) -> str:
        stack = self.t.chips(rules.START_STACK)
        return self.t("tournament-rules", stack=stack, min=rules.MIN_BET, max=max_bet)

    def _prizes(self) -> str:
        t = self.t
        bonus = self.policy.daily_bonus
        first, second, third = (times * bonus for times in rules.PRIZE_MULTIPLES)
        each = t.chips(rules.finishers_prize(bonus))
        return t("tournament-prizes", each=each, first=first, second=second, third=third)

    def _link(self, tournament: Tournament) -> str:
        return start_link(self.username, f"tournament {tournament.token}")

    def _enter(self, tournament: Tournament, label: str) -> Button:
        return button(self.t, label, "tournament", "enter", tournament.token, style="success")

    def _standings(self, tournament: Tournament) -> Button:
        return button(self.t, "standings", "tournament", "view", tournament.id)

    def _follow(self) -> Button:
        return button(self.t, "follow", "tournament", "follow")

    def _end(self, tournament: Tournament) -> Button:
        return button_below(self.t, "end", "tournament", "end", tournament.id)


def _packed(setup: Setup) -> tuple[int, int, int]:
    return list(GAMES).index(setup.game), setup.rounds, setup.minutes


def unpacked(words: list[str]) -> Setup | None:
    """The set-up that a button carries, if it is one that buttons offer."""
    offered = (Setup(g, r, m) for g in GAMES for r in rules.ROUND_COUNTS for m in MINUTES)
    return next((setup for setup in offered if list(map(str, _packed(setup))) == words), None)
