"""Past rounds, their proofs, and the shuffle."""

from bot.casino.players import profile, records
from bot.casino.session import Visit
from bot.casino.table.shuffles import Shuffle, shuffles
from bot.views.names import one_line
from bot.views.parsing.arguments import parse_number
from bot.views.screen import Screen, Toast, paragraphs
from bot.views.screens.history import history_screen, proof_screen, proofs_to_choose, round_screen
from bot.views.screens.seed import NO_PHRASE, seed_screen
from handlers.commands.declaration import command
from handlers.delivery.answers import owning_up
from handlers.request import NotServedError, Request
from storage.history import FinishedRound, PlayedRound


@command("history", correctable=True, link="alone")
async def history_(request: Request) -> Screen:
    asked = parse_number(request.text)
    screen = await _history_page(request, asked or 1)
    return owning_up(request, screen) if request.text and asked is None else screen


async def _history_page(request: Request, number: int) -> Screen:
    player = await request.enter()
    page = await request.report(lambda session: records.history_page(session, player.id, number))
    return history_screen(request.t, player, page)


@command("round", reads_text=True, in_help=False)
async def round_(request: Request) -> Screen:
    if request.foreign:
        return await _history_page(request, 1)
    played = await _own_round(request)
    page = parse_number(request.words[-1]) if len(request.words) > 1 else None
    return round_screen(request.t, played, page or 1, request.casino.policy.zone)


@command("proof", reads_text=True, in_help=False)
async def proof(request: Request) -> Screen:
    return await shown_proof(request, (await _own_round(request)).round)


@command("verify", needs_wallet=False, correctable=True, link="alone")
async def verify(request: Request) -> Screen | Toast:
    own = (await request.enter()).id
    place = request.origin.place
    zone = request.casino.policy.zone
    number = (parse_number(request.text) or 0) if request.text else None
    if number and not request.group:
        page = await request.report(
            lambda session: records.rounds_numbered(session, own, number), slow=True
        )
        if len(page.rounds) > 1:
            places = await request.report(
                lambda session: [records.kind_of_place(session, each.round) for each in page.rounds]
            )
            return proofs_to_choose(request.t, page, places, zone)
        if page.rounds:
            return await shown_proof(request, page.rounds[0].round)
    finished = await request.report(
        lambda session: records.round_to_verify(session, place, own, number)
    )
    if finished is None:
        return Toast(request.private_t("proof-missing" if request.text else "proof-none"))
    return await shown_proof(request, finished)


async def shown_proof(request: Request, finished: FinishedRound) -> Screen:
    place = await request.report(lambda session: records.kind_of_place(session, finished))
    policy = request.casino.policy
    return proof_screen(request.t, finished, policy.zone, place, policy.verify_url)


@command("seed", correctable=True, link="alone", worded_argument=False)
async def seed(request: Request) -> Screen | Toast:
    phrase = "" if request.foreign else one_line(request.text)
    if len(phrase) > profile.MAX_PHRASE:
        await request.enter()
        return Toast(request.t("seed-too-long", limit=profile.MAX_PHRASE))

    def set_phrase(visit: Visit) -> list[Shuffle]:
        if phrase:
            profile.set_phrase(visit, "" if phrase == NO_PHRASE else phrase)
        return shuffles(visit)

    found = await request.do(set_phrase)
    # A phrase set in private is not read out to a group.
    show_phrase = bool(phrase) or not request.group
    screen = seed_screen(request.t, request.player, found, show_phrase=show_phrase)
    if phrase == NO_PHRASE:
        return screen._replace(text=paragraphs(request.t("seed-removed"), screen.text))
    return screen


async def _own_round(request: Request) -> PlayedRound:
    player = await request.enter()
    round_id = parse_number(request.text.partition(" ")[0]) or 0
    played = await request.report(
        lambda session: records.played_round(session, player.id, round_id)
    )
    if played is None:
        raise NotServedError("history-missing")
    return played
