"""The welcome, the menu and the language."""

from bot.casino import welcome
from bot.casino.chats import settings
from bot.casino.players import profile
from bot.casino.session import NOBODY, Visit
from bot.engine.rules import Chips
from bot.views.buttons import link
from bot.views.parsing.arguments import parse_language, parse_number
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.screens import menu as views
from bot.views.screens.invite import friends_screen
from bot.views.table.toasts import press_toast
from handlers.commands import table
from handlers.commands.declaration import command, menu_for, offered
from handlers.commands.wallet import switch
from handlers.request import Request

# The rest are a press deeper.
_FIRST_IN_HELP = (
    *("play", "bet", "learn", "hint", "bonus"),
    *("puzzle", "tournament", "top", "rules", "menu"),
)


@command("start", needs_wallet=False, reads_text=True, in_help=False)
async def start(request: Request) -> Screen | Toast | None:
    # The bot was added through its invitation.
    if request.group and request.text == "play":
        return await table.bring_down(request, None)
    if request.group:
        await request.enter()
        return views.greeting_screen(request.t, request.telegram.bot.username)
    action, first, second = request.padded_words(3) if request.pressed else ("", "", "")
    if action == "deal":
        bet = Chips(parse_number(first) or 0)
        number = parse_number(second) or 0
        outcome = await request.do(lambda visit: welcome.deal_first_hand(visit, bet, number))
        return Toast(press_toast(request.t, outcome))
    code = parse_language(first)

    def greet(visit: Visit) -> welcome.Welcome:
        if code:
            settings.set_own_language(visit, code)
        return welcome.offer(visit)

    offer = await request.do(greet)
    return views.welcome_screen(
        request.t, request.player, offer, invites=request.casino.policy.invites
    )


@command("menu", needs_wallet=False, link="alone", inline=True, listed="private")
async def menu(request: Request) -> Screen:
    await request.enter()
    return menu_for(request.t, group=request.group)


@command("friends", needs_wallet=False, in_help=False, link="alone")
async def friends(request: Request) -> Screen:
    await request.enter()
    return friends_screen(request.t, request.casino.policy, request.telegram.bot.username)


@command("help", needs_wallet=False, link="alone", in_menu=True, listed="everywhere")
async def help_(request: Request) -> Screen:
    player = await request.enter()
    commands = offered(group=request.group, operator=request.operator)
    whole = request.pressed and bool(request.text)
    if whole:
        names = [name for name, declared in commands.items() if declared.in_help]
    else:
        names = [name for name in _FIRST_IN_HELP if name in commands]
        names += [name for name, declared in commands.items() if declared.who == "operators"]
    mention = f"@{request.telegram.bot.username}" if request.group else ""
    footer = views.support_text(request.t, player, request.casino.policy.support_contact)
    return views.help_of(request.t, names, mention, footer, whole=whole)


@command("news", correctable=True, link="alone")
async def news(request: Request) -> Screen:
    await switch(request, profile.set_announcements)
    return views.news_screen(request.t, wanted=request.player.announcements)


@command("unknown", needs_wallet=False, correctable=True)
async def unknown(request: Request) -> Screen:
    await request.enter()
    t = request.t
    return Screen(t("unknown-command"), [[link(t, "play"), link(t, "menu")]])


@command("language", needs_wallet=False, correctable=True, link="alone")
async def language(request: Request) -> Screen | Toast:
    """In a group, `/language en` is the group's for an admin and the person's own for others."""
    name, scope = request.padded_words(2)
    code = parse_language(name)
    for_group = bool(code) and request.group and scope != "own" and await request.is_admin()
    if code is None:
        await request.enter()
    elif for_group:
        await request.do(lambda visit: settings.set_group_language(visit, code))
    elif scope == "group" or request.origin.user_id == NOBODY:
        await request.refuse("admins-only")
    else:
        await request.do(lambda visit: settings.set_own_language(visit, code))
    screen = views.language_screen(request.t, request.player.language, group=request.group)
    problem = request.t("unknown-language") if name and not code else ""
    if code and request.group and not for_group:
        return Toast(request.t_of(request.player)("language-yours"))
    return screen._replace(text=paragraphs(problem, screen.text))
