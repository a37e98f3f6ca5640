"""The strategy chart and the drills."""

from bot.casino.players import coaching
from bot.casino.table import play
from bot.engine.hand import Action
from bot.views.screen import Screen, Toast
from bot.views.screens.coaching import drill_screen
from handlers.commands.declaration import command
from handlers.limits import PICTURE_COST
from handlers.request import Request


@command("chart", needs_wallet=False, correctable=True, cost=PICTURE_COST, link="with argument")
async def chart(request: Request) -> Screen:
    game = await request.named_game()
    terms = await request.do(lambda visit: play.terms_of(visit, game))
    t = request.t
    picture = await request.draw("chart_picture", terms.game, terms.rules)
    return Screen(
        t("chart-caption", game=t(f"game-{terms.game}")),
        attachment=picture,
        in_private=f"chart {terms.game}",
    )


@command("train", correctable=True, chats="private")
async def train(request: Request) -> Screen | Toast:
    key, _, move = request.text.partition(" ")
    if request.pressed and move in list(Action):
        drill = await request.do(lambda visit: coaching.answer_drill(visit, key, Action(move)))
    else:
        game = await request.named_game()
        drill = await request.do(lambda visit: coaching.next_drill(visit, game=game))
    return drill_screen(request.t, drill) if drill else Toast(request.private_t("refusal-stale"))
