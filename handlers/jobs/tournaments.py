"""Runs tournaments between presses: their deadlines, groups' standings, podiums and letters."""

import html
from functools import partial

from bot.casino.service import Casino
from bot.casino.session import NOBODY, Session
from bot.casino.tournaments import closing, entering
from bot.engine.tournament import START_STACK
from bot.views.catalog import Catalog, catalog
from bot.views.names import display_names
from bot.views.screen import Attachment
from bot.views.screens.tournaments import TournamentViews
from handlers.client.api import Telegram
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply
from handlers.pictures import Studio, StudioBusyError
from storage import tournaments
from storage.tables import Place
from storage.tournaments import Tournament

_REDRAW_SECONDS = 10
_LETTERS_A_SECOND = 20
_LINES_IN_THE_PICTURE = 5


class TournamentHost:
    def __init__(self, casino: Casino, telegram: Telegram, outbox: Outbox, studio: Studio) -> None:
        self._casino = casino
        self._telegram = telegram
        self._outbox = outbox
        self._studio = studio
        # By tournament: the revision that was last queued for its group, and when.
        self._queued: dict[int, tuple[int, float]] = {}

    async def close_due(self) -> None:
        casino, hearing = self._casino, self._casino.hearing
        for held in await casino.database.read(tournaments.unfinished):
            due = held.ends_at - casino.clock.wall() + casino.clock.now()
            if held.state == "open":
                hearing.expect(due)
                if due > hearing.heard_until or hearing.turns_owed:
                    continue
                await casino.run(partial(closing.begin, tournament_id=held.id, by=held.ends_at))
            step = partial(closing.settle_some, tournament_id=held.id)
            while not held.decided and await casino.run(step):
                pass

    async def show_changes(self) -> None:
        now, unfinished = (
            self._casino.clock.now(),
            await self._casino.database.read(tournaments.unfinished),
        )
        self._queued = {
            held.id: self._queued[held.id] for held in unfinished if held.id in self._queued
        }
        for held in unfinished:
            revision, at = self._queued.get(held.id, (0, 0.0))
            asked_for = held.repost or held.decided or not held.message_id
            fresh = held.revision > max(revision, held.shown) and held.state != "closing"
            if held.chat_id and fresh and (asked_for or now - at >= _REDRAW_SECONDS):
                self._queued[held.id] = (held.revision, now)
                await self._show(held, asked_for)

    async def send_letters(self) -> None:
        """One for each tournament in turn, so that a small one does not wait for the daily one."""
        casino = self._casino
        while waiting := await casino.report(closing.with_letters):
            for number in waiting:
                letter = await casino.run(partial(closing.take_letter, tournament_id=number))
                if letter and not letter.player.banned and letter.player.name:
                    player = letter.player
                    t = catalog(self._casino.policy.language_of(player))
                    screen = self._views(t).letter(letter.standings)
                    self._outbox.reply(
                        Reply(Place(player.id), screen, player.id, letter, unasked=True)
                    )
                await casino.clock.sleep(1 / _LETTERS_A_SECOND)

    async def _show(self, held: Tournament, new_message: bool) -> None:
        standings, language = await self._casino.report(
            lambda at: (
                entering.standings(at, held),
                at.policy.language_in(at.settings_of(held.chat_id)),
            )
        )
        t = catalog(language)
        if held.decided:
            screen = self._views(t).podium(standings)
            screen = screen._replace(attachment=await self._picture(t, standings))
        else:
            screen = self._views(t).in_group(standings)
        reply = Reply(held.place, screen, NOBODY, ("tournament", held.id), language=language)
        reply.replaces, reply.spare = None if new_message else held.message_id, not new_message
        reply.noted = partial(_note_shown, held)
        self._outbox.reply(reply)

    async def _picture(self, t: Catalog, standings: entering.Standings) -> Attachment | None:
        leaders = standings.leaders[:_LINES_IN_THE_PICTURE]
        names = display_names(t, {entry.player_id: name for _, entry, name in leaders})
        lines = [
            (
                f"{place}. {html.unescape(names[entry.player_id])}",
                [START_STACK, *map(int, entry.trail.split())],
            )
            for place, entry, _ in leaders
        ]
        try:
            return await self._studio.draw(NOBODY, "stacks_picture", t, lines) if lines else None
        except (StudioBusyError, EOFError, TimeoutError):
            return None

    def _views(self, t: Catalog) -> TournamentViews:
        return TournamentViews(t, self._casino.policy, self._telegram.bot.username)


def _note_shown(held: Tournament, session: Session, message_id: int) -> int | None:
    return entering.note_shown(session, held, message_id)
