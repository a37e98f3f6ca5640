"""What is kept about a player, and erasing it."""

from bot.casino import erasure
from bot.casino.session import Visit
from bot.views.catalog import catalog
from bot.views.screen import Screen
from bot.views.screens import privacy as views
from handlers.commands.declaration import command
from handlers.request import Request


@command("privacy", needs_wallet=False, despite_ban=True, link="alone")
async def privacy(request: Request) -> Screen:
    await request.enter()
    return views.privacy_screen(request.t, request.casino.policy)


@command("forget", despite_ban=True, link="alone")
async def forget(request: Request) -> Screen:
    """The button that confirms carries the player's id, and the mark of any rounds to play out."""
    confirmed = request.pressed and bool(request.text)
    owner, mark = request.padded_words(2)
    if confirmed and owner != str(request.origin.user_id):
        await request.refuse("not-yours")

    def ask_or_erase(visit: Visit) -> Screen | None:
        t = catalog(visit.language)
        rounds = erasure.open_rounds(visit, visit.player.id)
        if not confirmed or (rounds and mark != erasure.mark_of(rounds)):
            return views.forget_screen(t, visit.player, rounds)
        if waiting := erasure.forget(visit, rounds):
            return views.waiting_screen(t, waiting, visit.policy)
        return None

    if question := await request.do(ask_or_erase):
        return question
    await erasure.finish_erasing(request.casino, request.player.id)
    return views.erased_screen(request.t, request.player, request.casino.policy)
