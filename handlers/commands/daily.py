"""The one button that leads through the day."""

from bot.casino import daily
from bot.casino.coach import progress
from bot.casino.players import free_chips
from bot.casino.session import Visit
from bot.casino.tournaments import daily as daily_tournament
from bot.views.catalog import catalog
from bot.views.screen import Screen
from bot.views.screens.wallet import bonus_screen, day_done_screen
from handlers.commands import coach
from handlers.commands.declaration import command
from handlers.commands.wallet import claim
from handlers.request import Request


@command("next", chats="private", reads_text=True, in_help=False)
async def next_step(request: Request) -> Screen | None:
    """After a review, its button says so: a mistake that is due again must not hold up the day."""

    def take_step(visit: Visit) -> Screen | None:
        t = catalog(visit.language)
        steps = daily.steps_left(visit)
        if "bonus" in steps:
            bonus = claim(free_chips.claim_bonus, visit)
            return bonus_screen(t, visit.player, bonus, week=None, group=False)
        if "puzzle" in steps:
            return coach.puzzle_screen(request, visit)
        if "review" in steps and request.text != "reviewed":
            return coach.review_screen(request, visit)
        if "tournament" in steps and daily_tournament.enter(visit) is None:
            return None
        return day_done_screen(t, progress.due_count(visit, visit.player.id))

    return await request.do(take_step)
