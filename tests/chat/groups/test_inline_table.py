"""Tables in chats that the bot is not in."""

import io

from bot.offline.verify import verify
from tests.support.stage import Person, button, buttons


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
    await guests[-1].press("Играть")
    return guests


async def bet_and_deal(guests, cards):
    guests[0].stage.stack(cards)
    for word in ("+100", "Раздать"):
        for guest in guests:
            guest.tap(word)
    await guests[0].stage.wait(5)


async def test_the_games_are_offered_with_the_last_one_first_and_nothing_is_stored(stage, player):
    async def games(text=""):
        return [result["id"] for result in await offered(player, text)]

    assert await games() == ["classic", "spanish", "vegas", "spanish-casino"]
    stage.world.send_result(player.user, player.chat, (await offered(player))[0])
    await stage.wait(60)
    assert stage.sql("SELECT * FROM players") == stage.sql("SELECT * FROM tables") == []
    await player.send("/play vegas")
    assert (await games())[0] == "vegas"
    assert await games(" ИСП") == await games("span") == ["spanish", "spanish-casino"]
    assert await games("покер") == []
    answer = next(c.parameters for c in stage.telegram.calls if c.method == "answerInlineQuery")
    assert (answer["is_personal"], answer["cache_time"]) == (True, 0)


async def test_strangers_play_by_buttons_alone_through_a_restart(stage):
    *players, late = await inline_table(stage, 3, "spanish")
    first, second = players
    await bet_and_deal(players, "KS KD 9H QS 2D 9C")
    assert "Лучший ход: Хватит" in await first.press("Подсказка")
    assert "в очереди" in await late.press("В очередь")
    await stage.restart()
    await first.press("Хватит")
    await stage.wait(35)
    assert (first.wallet, second.wallet, late.wallet) == (1100, 900, 990)
    assert "ИгрокВ ⏱" in first.sees
    assert "+200" in await second.press("Бонус")

    rules = first.tap("Правила")
    await stage.settle()
    assert "Испанский" in await first.private.ask(f"/start {rules.url.partition('start=')[2]}")
    assert "Испанский · +100" in str(buttons(await first.private.send("/history")))
    assert list(first.chat.messages.values()) == [first.table]


async def test_an_inline_round_is_provable_and_its_table_sleeps_and_wakes(stage):
    (guest,) = await inline_table(stage, 1)
    seal = guest.sees.partition("🔒 ")[2][:4]
    guest.tap("+10")
    await stage.wait(100)
    assert verify(io.BytesIO((await guest.private.send("/verify")).file.content)).startswith(seal)
    writes, wallet = len(stage.telegram.writes(guest.chat)), guest.wallet
    await stage.jump_to(stage.clock.time + 30 * 86_400)
    stage.stack("KS 9H 7D")
    assert len(stage.telegram.writes(guest.chat)) == writes
    assert await guest.press("+50") == "Ваша ставка: 50"
    assert guest.wallet == wallet - 50


async def test_a_button_counts_only_on_its_own_message(stage, player):
    (here,), (there,) = await inline_table(stage, 1), await inline_table(stage, 1)
    await player.send("/play")
    for data, message in (
        (button(here.table, "+100"), there.table),
        (button(here.table, "+100"), player.table),
        (button(player.table, "+100"), here.table),
    ):
        assert "устарела" in await player.press_data(data, message)
    assert (player.wallet, "Ставка" in player.sees) == (1000, False)


async def test_a_round_whose_message_is_gone_settles_and_its_neighbour_plays_on(stage):
    lost, other = await inline_table(stage), await inline_table(stage)
    await bet_and_deal(lost, "KS KD 9H QS 2D 9C")
    await other[0].press("+10")
    del lost[0].chat.messages[lost[0].table.id]
    await lost[0].press("Хватит")
    assert (lost[0].wallet, lost[1].wallet) == (1090, 900)


async def test_tables_in_one_chat_share_its_flood_limit(stage):
    (member,) = stage.group(1)
    await member.send("/play")
    await member.press("Сброс")
    guests = [(await inline_table(stage, 1, chat=member.chat))[0] for _ in range(3)]
    for second in range(120):
        for person in (member, *guests):
            if "Раздать" in person.labels:
                person.tap("Сброс" if second % 2 else "+10")
        await stage.wait(1)
    writes = stage.telegram.writes(member.chat)
    assert (len(writes) > 30, {call.status for call in writes} - {400}) == (True, {200})


async def test_one_wallet_at_four_tables_is_never_overspent(stage, player):
    (member,) = stage.group(1)
    (first,), (second,) = await inline_table(stage, 1), await inline_table(stage, 1)
    await member.send("/play")
    await player.send("/bet 500")
    for _ in range(4):
        stage.stack("5S 9H 6D 9C 9D")
    taps = [person.tap("+500") for person in (first, member, second)] + [player.tap("Раздать")]
    await stage.wait(25)
    assert ["Не хватает" in tap.toast for tap in taps] == [False, False, True, True]
    assert "Не хватает" in await first.press("Удвоить")
    assert stage.sql("SELECT balance, escrow FROM players") == [(0, 2000)]
