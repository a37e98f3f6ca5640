"""Tables in chats that the bot is not in."""

import io

from bot.offline.verify import verify
from tests.support.keyboards import button, has_button, start_command
from tests.support.stage import Person
from tests.support.texts import says, text


class Guest(Person):
    """Someone at one inline message."""

    def __init__(self, person, message):
        super().__init__(person.stage, person.user, message.chat)
        self.message = message

    @property
    def table(self):
        return self.message


async def offered(person, text=""):
    search = person.stage.world.search(person.user, text)
    await person.stage.settle()
    return search.results


async def inline_table(stage, people=2, game="classic", chat=None):
    if chat is None:
        chat = stage.world.chat(-900, "supergroup")
        chat.has_bot = False
    sender = stage.person(1)
    (result,) = [result for result in await offered(sender) if result["id"] == game]
    message = stage.world.send_result(sender.user, chat, result)
    guests = [Guest(stage.person(number), message) for number in range(1, people + 1)]
    await guests[-1].press("button-start-playing")
    return guests


async def bet_and_deal(guests, cards):
    guests[0].stage.stack(cards)
    for key in ("+100", "button-deal"):
        for guest in guests:
            guest.tap(key)
    await guests[0].stage.wait(5)


async def test_the_games_are_offered_with_the_last_one_first_and_nothing_is_stored(stage, player):
    async def games(text=""):
        return [result["id"] for result in await offered(player, text)]

    assert await games() == ["classic", "spanish", "vegas", "spanish-casino"]
    stage.world.send_result(player.user, player.chat, (await offered(player))[0])
    await stage.wait(60)
    assert stage.stored.players() == []
    assert stage.stored.tables() == []
    await player.send("/play vegas")
    assert (await games())[0] == "vegas"
    assert await games(" ИСП") == ["spanish", "spanish-casino"]
    assert await games("span") == ["spanish", "spanish-casino"]
    assert await games("покер") == []
    answer = next(c.parameters for c in stage.telegram.calls if c.method == "answerInlineQuery")
    assert answer["is_personal"]
    assert answer["cache_time"] == 0


async def test_strangers_play_by_buttons_alone_through_a_restart(stage):
    *players, late = await inline_table(stage, 3, "spanish")
    first, second = players
    await bet_and_deal(players, "KS KD 9H QS 2D 9C")
    assert says(await first.press("button-hint"), "toast-hint-reason", best=text("action-stand"))
    assert says(await late.press("button-queue"), "toast-queued")
    await stage.restart()
    await first.press("action-stand")
    await stage.wait(35)
    assert first.wallet == 1100
    assert second.wallet == 900
    assert late.wallet == 990
    assert "ИгрокВ ⏱" in first.sees
    assert "+200" in await second.press("button-bonus")

    rules = first.tap("button-rules")
    await stage.settle()
    assert says(await first.private.ask(start_command(rules.url)), "game-spanish")
    history = await first.private.send("/history")
    assert has_button(history, "+100")
    assert list(first.chat.messages.values()) == [first.table]


async def test_an_inline_round_is_provable_and_its_table_sleeps_and_wakes(stage):
    (guest,) = await inline_table(stage, 1)
    seal = guest.sees.partition("🔒 ")[2][:4]
    guest.tap("+10")
    await stage.wait(100)
    await stage.jump_to(stage.clock.time + 120)
    assert verify(io.BytesIO((await guest.private.send("/verify")).file.content)).startswith(seal)
    writes = len(stage.telegram.writes(guest.chat))
    wallet = guest.wallet
    await stage.jump_to(stage.clock.time + 30 * 86_400)
    stage.stack("KS 9H 7D")
    assert len(stage.telegram.writes(guest.chat)) == writes
    await guest.press("button-start-playing")
    assert await guest.press("+50") == text("toast-bet", bets=50)
    assert guest.wallet == wallet - 50


async def test_a_button_counts_only_on_its_own_message(stage, player):
    (here,) = await inline_table(stage, 1)
    (there,) = await inline_table(stage, 1)
    await player.send("/play")
    for data, message in (
        (button(here.table, "+100"), there.table),
        (button(here.table, "+100"), player.table),
        (button(player.table, "+100"), here.table),
    ):
        assert says(await player.press_data(data, message), "refusal-stale")
    assert player.wallet == 1000
    assert not says(player.sees, "your-bet")


async def test_a_round_whose_message_is_gone_settles_and_its_neighbour_plays_on(stage):
    lost = await inline_table(stage)
    other = await inline_table(stage)
    await bet_and_deal(lost, "KS KD 9H QS 2D 9C")
    await other[0].press("+10")
    del lost[0].chat.messages[lost[0].table.id]
    await lost[0].press("action-stand")
    assert lost[0].wallet == 1090
    assert lost[1].wallet == 900


async def test_tables_in_one_chat_share_its_flood_limit(stage):
    (member,) = stage.group(1)
    await member.send("/play")
    await member.press("button-clear")
    guests = [(await inline_table(stage, 1, chat=member.chat))[0] for _ in range(3)]
    for second in range(120):
        for person in (member, *guests):
            if person.offered("button-deal"):
                person.tap("button-clear" if second % 2 else "+10")
        await stage.wait(1)
    writes = stage.telegram.writes(member.chat)
    assert len(writes) > 30
    assert {call.status for call in writes} - {400} == {200}


async def test_one_wallet_at_four_tables_is_never_overspent(stage, player):
    (member,) = stage.group(1)
    (first,) = await inline_table(stage, 1)
    (second,) = await inline_table(stage, 1)
    await member.send("/play")
    await player.send("/bet 500")
    for _ in range(4):
        stage.stack("5S 9H 6D 9C 9D")
    taps = [person.tap("+500") for person in (first, member, second)] + [player.tap("button-deal")]
    await stage.wait(25)
    assert [bool(says(tap.toast, "refusal-no-funds")) for tap in taps] == [False, False, True, True]
    assert says(await first.press("action-double"), "refusal-no-funds")
    assert player.wallet == 0
    assert stage.stored.player(player).escrow == 1000
