"""Commands that look back: rankings, statistics, history and proofs."""

from bot.casino.players import profile, records
from bot.casino.players.achievements import progress
from bot.casino.players.coaching import review_rounds
from bot.casino.session import Visit
from bot.casino.table import play
from bot.views.names import display_name, one_line
from bot.views.parsing.arguments import parse_number, parse_ranking
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.screens import records as views
from bot.views.screens.history import history_screen, proof_screen, round_screen
from bot.views.screens.menu import NO_PHRASE, seed_screen
from handlers.request import NotServedError, Request
from storage import history, scores, stats
from storage.history import FinishedRound, PlayedRound

# Rounds are reviewed in the background; a screen first catches up on this many of the newest.
_CATCH_UP_ROUNDS = 30
_LAST_PAGE = 10**6


async def top(request: Request) -> Screen:
    words, request.text_unread = parse_ranking(request.text)
    board = "chat" if request.group and "all" not in words else "all"
    period = next((period for period in views.PERIODS if period in words), "week")

    def set_listing(visit: Visit) -> None:
        if "hide" in words or "show" in words:
            profile.set_unlisted(visit, "hide" in words)
        if request.group and not request.pressed:
            scores.set_away(visit.sql, visit.player.id, visit.place.chat_id, False)

    await request.do(set_listing)
    group_id = request.origin.place.chat_id if board == "chat" else None
    player = request.player
    if period == "rich":
        ranking = await request.report(lambda at: records.richest(at, player, group_id), slow=True)
    else:
        ranking = await request.report(
            lambda at: records.ranking(at, player, group_id, period != "ever", period == "last")
        )
    return views.top_screen(request.t, ranking, request.player, board, period, request.group)


async def stats_(request: Request) -> Screen:
    player = await request.enter()
    await _catch_up(request, _CATCH_UP_ROUNDS)
    games = await request.report(lambda session: stats.of_player(session.sql, player.id))
    return views.stats_screen(request.t, player, games)


async def graph(request: Request) -> Screen | Toast:
    player = await request.enter()
    t, casino = request.t, request.casino
    found = await request.report(lambda session: records.balance_graph(session, player))
    if found is None:
        return Toast(request.private_t("no-rounds"))
    picture = await request.draw("balance_picture", found.points, casino.policy.zone)
    caption = t("graph-caption", name=display_name(t, player.name), rounds=found.rounds)
    return Screen(caption, attachment=picture, in_private="graph")


async def achievements(request: Request) -> Screen:
    player = await request.enter()
    counts = await request.report(lambda at: progress(at.sql, player, at.policy.day(at.wall)))
    return views.achievements_screen(request.t, player, counts)


async def history_(request: Request) -> Screen:
    player = await request.enter()
    await _catch_up(request, records.ROUNDS_A_PAGE)
    asked = parse_number(request.text)
    request.text_unread = bool(request.text) and asked is None
    number = min(asked or 1, _LAST_PAGE)
    page = await request.report(lambda session: records.history_page(session, player.id, number))
    return history_screen(request.t, player, page, request.casino.policy.zone)


async def round_(request: Request) -> Screen:
    if request.foreign:
        request.text = ""
        return await history_(request)
    played = await _own_round(request)
    page = parse_number(request.words[-1]) if len(request.words) > 1 else None
    return round_screen(request.t, played, page or 1, request.casino.policy.zone)


async def proof(request: Request) -> Screen:
    played = await _own_round(request)
    return await shown_proof(request, played.round)


async def verify(request: Request) -> Screen | Toast:
    player = await request.enter()
    number = (parse_number(request.text) or 0) if request.text else None
    finished = await request.report(
        lambda session: records.round_to_verify(session, request.origin.place, player.id, number)
    )
    if finished is None:
        return Toast(request.private_t("proof-missing" if request.text else "proof-none"))
    return await shown_proof(request, finished)


async def shown_proof(request: Request, finished: FinishedRound) -> Screen:
    place = await request.report(lambda session: records.kind_of_place(session, finished))
    return proof_screen(request.t, finished, request.casino.policy.zone, place)


async def seed(request: Request) -> Screen | Toast:
    phrase = "" if request.foreign else one_line(request.text)
    if len(phrase) > profile.MAX_PHRASE:
        await request.enter()
        return Toast(request.t("seed-too-long", limit=profile.MAX_PHRASE))

    def set_phrase(visit: Visit) -> str | None:
        if phrase:
            profile.set_phrase(visit, "" if phrase == NO_PHRASE else phrase)
        return play.commitment_here(visit)

    commitment = await request.do(set_phrase)
    # A phrase set in private is not read out to a group.
    screen = seed_screen(request.t, request.player, commitment, bool(phrase) or not request.group)
    if phrase == NO_PHRASE:
        return screen._replace(text=paragraphs(request.t("seed-removed"), screen.text))
    return screen


async def _catch_up(request: Request, rounds: int) -> None:
    async with request.casino.turn_of(request.player.id):
        await review_rounds(request.casino, request.player.id, rounds)


async def _own_round(request: Request) -> PlayedRound:
    player = await request.enter()
    round_id = parse_number(request.text.partition(" ")[0]) or 0
    played = await request.report(lambda session: history.played(session.sql, player.id, round_id))
    if played is None:
        raise NotServedError("history-missing")
    return played
