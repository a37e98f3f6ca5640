"""The welcome, the menu, the language, and erasing a player."""

from bot.casino import configuration, profile
from bot.casino.session import NOBODY
from bot.views import menu as views
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.typed import parse_language
from handlers.request import Request


async def start(request: Request) -> Screen:
    player = await request.enter()
    return views.welcome_screen(request.t, player)


async def menu(request: Request) -> Screen:
    await request.enter()
    return views.menu_screen(request.t, request.group)


async def help_(request: Request) -> Screen:
    await request.enter()
    if request.group:
        mention = f"@{request.telegram.bot.username}"
        return views.help_screen(request.t, views.GROUP_ADMIN_COMMANDS, mention)
    return views.help_screen(request.t)


async def unknown(request: Request) -> Screen:
    await request.enter()
    return Screen(
        request.t("unknown-command"),
        [[views.link(request.t, "play"), views.link(request.t, "menu")]],
    )


async def language(request: Request) -> Screen | Toast:
    """In a group, `/language en` is the group's for an admin and the person's own for others."""
    name, scope, *_ = [*request.words, "", ""]
    code = parse_language(name)
    for_group = bool(code) and request.group and scope != "own" and await request.is_admin()
    if code is None:
        await request.enter()
    elif for_group:
        await request.do(lambda visit: configuration.set_group_language(visit, code))
    elif scope == "group" or request.origin.user_id == NOBODY:
        await request.enter()
        return Toast(request.private_t("admins-only"))
    else:
        await request.do(lambda visit: profile.set_language(visit, code))
    if code and (for_group or not request.group):
        await request.telegram.publish_commands(request.t, request.origin.place.chat_id)
    screen = views.language_screen(request.t, request.player.language, request.group)
    problem = request.t("unknown-language") if name and not code else ""
    return screen._replace(text=paragraphs(problem, screen.text))


async def forget(request: Request) -> Screen | Toast:
    if not (request.pressed and request.text):
        player = await request.enter()
        return views.forget_screen(request.t, player)
    if request.text != str(request.origin.user_id):
        await request.enter()
        return Toast(request.private_t("not-yours"))
    if await request.do(profile.forget):
        return Screen(request.t("forget-done"))
    return Toast(request.private_t("forget-in-play"))
