"""The day's puzzle, the drills and the strategy chart."""

from bot.casino.coach import quizzes
from bot.casino.players import achievements
from bot.casino.session import Visit
from bot.casino.table import play
from bot.engine.hand import Action
from bot.views.parsing.arguments import parse_game
from bot.views.parsing.links import start_link
from bot.views.screen import Attachment, Screen, Toast
from bot.views.screens.coach import drill_screen, solved_screen
from handlers.commands.declaration import command
from handlers.limits import PICTURE_COST
from handlers.request import Request

_UNDRAWN = Attachment("photo", "", b"")


@command("puzzle", chats="private", reads_text=True, link="alone", in_menu=True, listed="private")
async def puzzle(request: Request) -> Screen:
    question, move = request.padded_words(2)
    action = _answer(request, move)

    def answer(visit: Visit) -> tuple[quizzes.Drill, tuple[str, ...]]:
        if action is None:
            return quizzes.puzzle(visit), ()
        drill = quizzes.answer_puzzle(visit, question, action)
        return drill, achievements.award_all_tiers(visit, visit.player) if drill.finished else ()

    drill, unlocked = await request.do(answer)
    if not drill.finished:
        return drill_screen(request.t, drill)
    solved = await request.report(
        lambda session: quizzes.solved(session, request.player.id, drill.day)
    )
    url = start_link(request.telegram.bot.username, "puzzle")
    return solved_screen(request.t, drill, solved, unlocked, url)


@command("chart", needs_wallet=False, correctable=True, cost=PICTURE_COST, link="with argument")
async def chart(request: Request) -> Screen:
    game = await request.named_game()
    terms = await request.do(lambda visit: play.terms_of(visit, game))
    t = request.t
    game = terms.game
    # A picture is too tall for a group, which gets only a link to the private chat.
    picture = _UNDRAWN if request.group else await request.draw("chart_picture", game, terms.rules)
    caption = t("chart-caption", game=t(f"game-{game}"))
    return Screen(caption, attachment=picture, in_private=f"chart {game}")


@command("train", correctable=True, chats="private", link="alone")
async def train(request: Request) -> Screen | Toast:
    key, _, move = request.text.partition(" ")
    if action := _answer(request, move):
        drill = await request.do(lambda visit: quizzes.answer_drill(visit, key, action))
    elif request.pressed and move:
        drill = await request.do(
            lambda visit: quizzes.next_drill(visit, None, parse_game(key), move)
        )
    else:
        game = await request.named_game()
        drill = await request.do(lambda visit: quizzes.next_drill(visit, game=game))
    return drill_screen(request.t, drill) if drill else Toast(request.private_t("refusal-stale"))


def _answer(request: Request, move: str) -> Action | None:
    return Action(move) if request.pressed and move in list(Action) else None
