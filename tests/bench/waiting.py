"""How long people wait for a chat's writes, on a simulated clock."""

from functools import partial

from tests.bench.run import report
from tests.bench.staged import staged
from tests.support.keyboards import is_table
from tests.support.telegram import BAD_GATEWAY
from tests.support.texts import says

_STEP_SECONDS = 0.25
_PATIENCE_SECONDS = 600
_OPERATOR = 9
_TAP_SECONDS = 2
_TYPING_SECONDS = 1.5


async def _seconds_until(stage, condition, meanwhile=lambda _: None):
    """Infinite if it does not happen. `meanwhile` is given the seconds that have passed."""
    await stage.settle()
    for step in range(round(_PATIENCE_SECONDS / _STEP_SECONDS)):
        if condition():
            return step * _STEP_SECONDS
        meanwhile(step * _STEP_SECONDS)
        await stage.wait(_STEP_SECONDS)
    return float("inf")


def _shows_bet(person, bet):
    return any(
        is_table(m) and person.user.name in m.text and bet in m.text for m in person.from_bot
    )


async def _beside_an_admin_in_the_settings(stage):
    admin, member = stage.group(2)
    await member.send("/play")
    menu = await admin.send("/settings")

    def tap(seconds):
        if seconds % _TAP_SECONDS == 0:
            rows = menu.keyboard
            back = [row[0] for row in rows if says(row[0]["text"], "button-back")]
            section = [row[0] for row in rows if says(row[0]["text"], "button-section-when")]
            stage.world.press(admin.user, menu, (section or back)[0]["callback_data"])

    for seconds in range(0, 30, _TAP_SECONDS):
        tap(seconds)
        await stage.wait(_TAP_SECONDS)
    waits = []
    for bet in ("130", "170", "190"):
        member.type(f"/bet {bet}")
        waits.append(await _seconds_until(stage, partial(_shows_bet, member, bet), tap))
    return max(waits)


async def _after_typed_moves(stage):
    player = stage.person(1)
    for _ in range(round(100 / _TYPING_SECONDS / 3)):
        stage.stack("KS 9H QD 9C")
        for word in ("/bet 10", "раздать", "хватит"):
            player.type(word)
            await stage.wait(_TYPING_SECONDS)
    asked = player.type("/balance")

    def answered():
        return any(m.id > asked.id and not is_table(m) for m in player.from_bot)

    return await _seconds_until(stage, answered)


async def _after_a_change_of_language(stage):
    admin, member = stage.group(2, forum=True, topic=100)
    for topic in range(1, 26):
        await admin.in_chat(admin.chat, topic).send("/play")
    await stage.wait(60)
    await admin.in_chat(admin.chat, 1).send("/language en")
    member.type("/bet 130")
    return await _seconds_until(stage, lambda: _shows_bet(member, "130"))


async def _behind_failing_recipients(stage):
    people = [stage.person(number) for number in range(100, 160)]
    for person in people:
        person.type("/balance")
    operator = stage.person(_OPERATOR)
    draft = await operator.send("/announce Турнир в субботу")
    for person in people[:25]:
        stage.telegram.fail("sendMessage", BAD_GATEWAY, times=200, chat=person.chat)
    operator.tap("button-announce-send", draft)

    def all_have_it():
        return all("Турнир в субботу" in person.from_bot[-1].text for person in people[25:])

    return await _seconds_until(stage, all_have_it)


_CASES = {
    "a bet shows, while an admin taps through the settings": _beside_an_admin_in_the_settings,
    "/balance is answered, after 100 s of typed moves": _after_typed_moves,
    "a bet shows, after a new language for 25 idle topics": _after_a_change_of_language,
    "35 have a letter, behind 25 recipients who answer 502": _behind_failing_recipients,
}


async def waiting(run):
    for label, case in _CASES.items():
        async with staged(run, admin_ids=str(_OPERATOR)) as stage:
            report(label, [await case(stage)], " s", 1)
