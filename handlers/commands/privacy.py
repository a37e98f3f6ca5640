"""What is kept about a player, and erasing it."""

from bot.casino import erasure
from bot.views.screen import Screen, Toast
from bot.views.screens import privacy as views
from handlers.commands.declaration import command
from handlers.request import Request


@command("privacy", needs_wallet=False, despite_ban=True, link="alone")
async def privacy(request: Request) -> Screen:
    await request.enter()
    return views.privacy_screen(request.t, request.casino.policy.support_contact)


@command("forget", despite_ban=True, link="alone")
async def forget(request: Request) -> Screen | Toast:
    if not (request.pressed and request.text):
        await request.enter()
        return views.forget_screen(request.t, request.player)
    if request.text != str(request.origin.user_id):
        await request.refuse("not-yours")
    if await request.do(erasure.forget):
        await erasure.finish_erasing(request.casino, request.player.id)
        return Screen(request.t("forget-done"))
    return Toast(request.private_t("forget-in-play"))
