"""Rankings, statistics and achievements."""

from functools import partial

from bot.casino import eligibility
from bot.casino.players import profile, records
from bot.casino.players.achievements import catch_up
from bot.casino.session import Visit
from bot.views.names import display_name
from bot.views.parsing.arguments import parse_ranking
from bot.views.screen import Screen, Toast
from bot.views.screens import records as views
from handlers.commands.declaration import command
from handlers.delivery.answers import owning_up
from handlers.limits import PICTURE_COST
from handlers.request import Request


@command("top", correctable=True, link="alone", in_menu=True, listed="everywhere")
async def top(request: Request) -> Screen:
    words, unread = parse_ranking(request.text)
    board = "chat" if request.group and "all" not in words else "all"
    period = next((period for period in reversed(views.PERIODS) if period in words), "week")
    # An earlier version's buttons name a period and no measure, and mean winnings.
    accuracy = "skill" in words or not ("net" in words or (request.pressed and words))

    def set_listing(visit: Visit) -> None:
        if "hide" in words or "show" in words:
            profile.set_unlisted(visit, unlisted="hide" in words)
        if request.group and not request.pressed:
            eligibility.heard_from(visit, visit.place.chat_id, visit.player.id)

    await request.do(set_listing)
    group_id = request.origin.place.chat_id if board == "chat" else None
    player = request.player
    if period == "rich":
        ranking = await request.report(
            lambda session: records.richest(session, player, group_id), slow=True
        )
    else:
        query = partial(
            records.ranking,
            player=player,
            group_id=group_id,
            weeks_ago=int(period == "last"),
            this_week=period != "ever",
            accuracy=accuracy,
        )
        ranking = await request.report(query)
    screen = views.top_screen(
        request.t, ranking, player, board, period, group=request.group, accuracy=accuracy
    )
    return owning_up(request, screen) if unread else screen


@command("stats", link="alone", in_menu=True, listed="private")
async def stats_(request: Request) -> Screen:
    player = await request.enter()
    games, skill = await request.report(lambda session: records.statistics(session, player))
    return views.stats_screen(
        request.t, player, games, None if request.pressed and request.text else skill
    )


@command("graph", cost=PICTURE_COST, link="alone")
async def graph(request: Request) -> Screen | Toast:
    player = await request.enter()
    t = request.t
    casino = request.casino
    found = await request.report(lambda session: records.balance_graph(session, player))
    if found is None:
        return Toast(request.private_t("no-rounds"))
    picture = await request.draw("balance_picture", found.points, casino.policy.zone)
    caption = t("graph-caption", name=display_name(t, player.name), rounds=found.rounds)
    return Screen(caption, attachment=picture, in_private="graph")


@command("achievements", link="alone")
async def achievements(request: Request) -> Screen:
    counts = await request.do(catch_up)
    return views.achievements_screen(request.t, request.player, counts)
