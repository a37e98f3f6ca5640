"""Rankings, statistics and achievements."""

from bot.casino.players import profile, rankings, records
from bot.casino.players.achievements import catch_up
from bot.casino.players.rankings import Best
from bot.casino.session import Session, Visit
from bot.views.names import display_name
from bot.views.parsing.arguments import parse_ranking
from bot.views.screen import Screen, Toast
from bot.views.screens import records as views
from bot.views.screens.rankings import PERIODS, Choice, top_screen
from handlers.commands.declaration import command
from handlers.delivery.answers import owning_up
from handlers.limits import PICTURE_COST
from handlers.request import Request
from storage.rankings import Ranking


@command("top", correctable=True, link="alone", in_menu=True, listed="everywhere")
async def top(request: Request) -> Screen:
    words, unread = parse_ranking(request.text)

    def set_listing(visit: Visit) -> None:
        if "hide" in words or "show" in words:
            profile.set_unlisted(visit, unlisted="hide" in words)

    await request.do(set_listing)
    shown = _asked_for(request, words)
    ranking, best = await _read(request, shown)
    names_a_period = not words.isdisjoint(PERIODS)
    if shown.board == "chat" and not (ranking.leaders or names_a_period):
        # Nobody has played here yet this week.
        ever = shown._replace(period="ever")
        longer, _ = await _read(request, ever)
        if longer.leaders:
            shown = ever
            ranking = longer
    screen = top_screen(request.t, shown, ranking, best, request.player, group=request.group)
    return owning_up(request, screen) if unread else screen


def _asked_for(request: Request, words: set[str]) -> Choice:
    shown = Choice(
        board="chat" if request.group and "all" not in words else "all",
        period=next((period for period in reversed(PERIODS) if period in words), "week"),
        measure="skill",
    )
    if "rich" in words:
        return shown._replace(period="week", measure="rich")
    # The buttons of the first releases name a period and no measure, and mean winnings.
    if "skill" not in words and ("net" in words or (request.pressed and words)):
        return shown._replace(measure="net")
    return shown


async def _read(request: Request, shown: Choice) -> tuple[Ranking, Best | None]:
    group_id = request.origin.place.chat_id if shown.board == "chat" else None
    player = request.player

    def read(session: Session) -> tuple[Ranking, Best | None]:
        if shown.measure == "rich":
            return rankings.richest(session, player, group_id), None
        ranking = rankings.ranking(session, player, group_id, shown.measure, shown.period)
        if group_id and shown.period == "last":
            return ranking, rankings.best_of_last_week(session, group_id)
        return ranking, None

    return await request.report(read)


@command("stats", link="alone", in_menu=True, listed="private")
async def stats_(request: Request) -> Screen:
    player = await request.enter()
    if request.replied_to and request.replied_to[0] != player.id:
        return await _stats_of_another(request, *request.replied_to)
    games, skill = await request.report(lambda session: records.statistics(session, player))
    in_detail = request.pressed and request.text
    return views.stats_screen(request.t, player, games, None if in_detail else skill)


async def _stats_of_another(request: Request, user_id: int, name: str) -> Screen:
    t = request.t
    chat_id = request.origin.place.chat_id
    found = await request.report(lambda session: records.public_record(session, user_id, chat_id))
    if isinstance(found, records.NoRecord):
        return Screen(t(found.value, name=display_name(t, name)))
    return views.public_stats_screen(t, found.player, found.decisions, found.correct)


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
