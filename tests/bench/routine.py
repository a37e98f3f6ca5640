"""How many presses a day's routine takes, for a player who has nothing due for review."""

from tests.bench.run import report
from tests.bench.staged import best_first, staged
from tests.support.keyboards import has_button
from tests.support.quizzes import move_for
from tests.support.texts import says

_DAY_SECONDS = 24 * 60 * 60
_MOST_PRESSES = 200
_AIM = 45


def _next_button(player, screen):
    """They make the best move, bet one chip, and then repeat that bet."""
    if has_button(screen, "button-next"):
        return "button-next"
    if says(screen, "puzzle-title"):
        return f"action-{move_for(player, '1')}"
    table = player.stage.stored.tables()[-1]
    if table.record:
        return f"action-{best_first(table, player.user.id)[0]}"
    offered = [key for key in ("button-repeat", "button-deal", "+10") if has_button(screen, key)]
    assert offered, f"this is a dead end:\n{screen.text}"
    return offered[0]


async def _presses_of_a_day(player):
    """/bonus, from Telegram's list of commands, is the first."""
    screen = await player.send("/bonus")
    for presses in range(1, _MOST_PRESSES):
        if says(screen, "day-done"):
            return presses
        assert not says(screen, "review-title"), "something was due for review"
        await player.press(_next_button(player, screen), screen)
        screen = player.from_bot[-1]
    raise AssertionError("the day does not end")


async def routine(run):
    counts = []
    async with staged(run) as stage:
        player = stage.person(1)
        noon = stage.clock.time + _DAY_SECONDS / 2
        for day in range(max(run.scaled(30), 2)):
            await stage.jump_to(noon + day * _DAY_SECONDS)
            # Until yesterday's result has come.
            await stage.wait(60)
            counts.append(await _presses_of_a_day(player))
    report(f"presses of a day's routine, over {len(counts)} days", counts)
    report(f"  days that took more than {_AIM}", [sum(count > _AIM for count in counts)])
