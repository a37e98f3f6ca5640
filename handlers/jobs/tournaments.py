"""Closes tournaments on time, and keeps each group's standings up to date."""

import html
import math
from functools import partial

from bot.casino.service import Casino
from bot.casino.session import NOBODY
from bot.casino.tournaments import closing, entering
from bot.engine.tournament import START_STACK
from bot.views.catalog import Catalog, catalog
from bot.views.names import display_names
from bot.views.screen import Attachment
from bot.views.screens.tournaments import TournamentViews
from handlers.client.api import Telegram
from handlers.delivery.live_message import StandingsSnapshot
from handlers.delivery.outbox import Outbox
from handlers.pictures import PictureRenderer, RendererBusyError
from storage.tournaments import Tournament

_REDRAW_SECONDS = 10
_RETRY_SECONDS = 30
_LINES_IN_THE_PICTURE = 5


def _is_lagging(tournament: Tournament) -> bool:
    behind = tournament.shown < tournament.revision
    return bool(tournament.chat_id) and behind and tournament.state != "closing"


class TournamentJobs:
    def __init__(
        self, casino: Casino, telegram: Telegram, outbox: Outbox, renderer: PictureRenderer
    ) -> None:
        self._casino = casino
        self._telegram = telegram
        self._outbox = outbox
        self._renderer = renderer
        # By tournament: how it stood when it was last handed to its group's sender, and when.
        self._handed: dict[int, tuple[Tournament, float]] = {}

    async def close_due(self) -> float:
        casino = self._casino
        backlog = casino.backlog
        sleep = math.inf
        for tournament in await casino.report(closing.unfinished):
            if tournament.state == "open":
                if backlog.turns_owed:
                    continue
                due = tournament.ends_at - casino.clock.wall() + casino.clock.now()
                if due > backlog.processed_until:
                    sleep = min(sleep, backlog.expect(due))
                    continue
                await casino.run(
                    partial(closing.begin, tournament_id=tournament.id, by=tournament.ends_at)
                )
            step = partial(closing.settle_some, tournament_id=tournament.id)
            while not tournament.decided and await casino.run(step):
                pass
        return sleep

    async def show_changes(self) -> float:
        """Standings whose stored revision is not shown are handed over again until it is."""
        now = self._casino.clock.now()
        unfinished = await self._casino.report(closing.unfinished)
        self._handed = {t.id: self._handed[t.id] for t in unfinished if t.id in self._handed}
        sleep = math.inf
        for tournament in filter(_is_lagging, unfinished):
            if self._next_showing(tournament) <= now:
                self._handed[tournament.id] = (tournament, now)
                await self._show(tournament)
            sleep = min(sleep, self._next_showing(tournament) - now)
        return sleep

    def _next_showing(self, tournament: Tournament) -> float:
        last, handed_at = self._handed.get(tournament.id, (tournament, 0.0))
        if tournament.repost > last.repost or tournament.chat_id != last.chat_id:
            return 0
        unchanged = tournament.revision == last.revision
        return handed_at + (_RETRY_SECONDS if unchanged else _REDRAW_SECONDS)

    async def _show(self, tournament: Tournament) -> None:
        standings, language = await self._casino.report(
            lambda session: entering.in_group(session, tournament)
        )
        t = catalog(language)
        views = TournamentViews(t, self._casino.policy, self._telegram.bot.username)
        if tournament.decided:
            screen = views.podium(standings)._replace(attachment=await self._picture(t, standings))
        else:
            screen = views.in_group(standings)
        self._outbox.show(
            StandingsSnapshot(
                tournament, screen, tournament.place, tournament.revision, tournament.repost
            )
        )

    async def _picture(self, t: Catalog, standings: entering.Standings) -> Attachment | None:
        leaders = standings.leaders[:_LINES_IN_THE_PICTURE]
        names = display_names(t, {entry.player_id: name for _, entry, name in leaders})
        lines = []
        for place, entry, _ in leaders:
            label = f"{place}. {html.unescape(names[entry.player_id])}"
            lines.append((label, [START_STACK, *map(int, entry.trail.split())]))
        try:
            return await self._renderer.draw(NOBODY, "stacks_picture", t, lines) if lines else None
        except (RendererBusyError, EOFError, TimeoutError):
            return None
