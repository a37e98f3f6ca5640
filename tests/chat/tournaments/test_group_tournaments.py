"""A group's tournament: equal stacks, each entrant in private, and standings for the group."""

from tests.support.stage import Person, buttons, is_table, plain

BOT = "@demo_blackjack_bot"
WIN, LOSS = "KS 9H QD 9C", "KS 9H 7D KC"


class Entrant(Person):
    """In their private chat, at the tournament's table."""

    def __init__(self, person):
        super().__init__(person.stage, person.user, person.private.chat)

    @property
    def table(self):
        return next(m for m in reversed(self.from_bot) if "ТУРНИР" in m.text)

    async def play(self, cards, bet=100, rounds=1):
        for _ in range(rounds):
            await self.deal(cards, str(bet))
            await self.press("Хватит")

    @property
    def letters(self):
        return [
            plain(m.text)
            for m in self.from_bot
            if "Турнир завершён" in m.text and "ТУРНИР" not in m.text
        ]


def standings(person):
    (message,) = [m for m in person.from_bot if "Участвовать" in buttons(m)]
    return message


def link_of(message):
    (url,) = [b["url"] for row in message.keyboard for b in row if "?start=" in b.get("url", "")]
    return f"/start {url.partition('start=')[2]}"


async def start(person, *choices):
    setup = await person.send("/tournament")
    for word in (*choices, "Начать"):
        await person.press(word, setup)
    return link_of(standings(person))


async def enter(link, people):
    entrants = [Entrant(person) for person in people]
    for entrant in entrants:
        await entrant.send(link)
    return entrants


async def end(person):
    await person.press("Завершить", standings(person))
    await person.press("Да, завершить", person.from_bot[-1])
    await person.stage.wait(10)
    return person.from_bot[-1]


async def test_a_group_tournament_from_set_up_to_podium(stage):
    host, *_ = people = stage.group(6)
    link = await start(people[1], "10 раздач", "15 минут")
    winner, tied, also_tied, broke, watcher = await enter(link, people[:5])
    assert "раздача 1 из 10" in winner.sees
    await winner.play(WIN, rounds=10)
    assert (is_table(winner.table), "Все раздачи сыграны" in winner.sees) == (False, True)
    await tied.play(WIN)
    assert "Место: 2 · до лидера 900" in tied.sees
    repeat = buttons(tied.table)["Повторить 100"]
    await broke.play(LOSS, bet=500, rounds=2)
    assert "турнир для вас окончен" in broke.sees
    await also_tied.deal(WIN)
    await stage.wait(12)
    assert "🥇 ИгрокБ · 2 000 · 10/10\n🥈 ИгрокВ · 1 100 · 1/10" in plain(standings(host).text)

    await stage.jump_to(stage.clock.time + 800)
    await stage.wait(100)
    podium = host.from_bot[-1]
    assert "🥈 ИгрокВ · 1 010 · 1/10\n🥈 ИгрокГ · 1 010 · 1/10\n4. ИгрокД · без фишек" in plain(
        podium.text
    )
    assert (podium.file.kind, list(buttons(podium))) == ("photo", ["Ещё турнир"])
    await stage.restart()
    await stage.wait(5)
    assert [len(each.letters) for each in (winner, tied, also_tied, broke, watcher)] == [1] * 5
    assert ("место: 2" in tied.letters[0], "места нет" in watcher.letters[0]) == (True, True)
    assert stage.sql("SELECT DISTINCT kind FROM transfers") == [("start",)]
    assert stage.sql("SELECT * FROM scores") == stage.sql("SELECT * FROM stats") == []
    assert "ИгрокБ 🏆" in await winner.ask("/stats")
    assert "уже завершён" in await people[5].private.ask(link)
    assert "устарела" in await tied.press_data(repeat)


async def test_a_late_entrant_gets_the_whole_stack_and_pays_for_what_is_unplayed(stage):
    host, _ = people = stage.group(2)
    link = await start(host, "10 раздач", "15 минут")
    (early,) = await enter(link, people[:1])
    await early.play(WIN, rounds=2)
    await stage.wait(14 * 60 - 30)
    (late,) = await enter(link, people[1:])
    assert "раздача 1 из 10" in late.sees
    await late.play(WIN, bet=500)
    await stage.wait(120)
    assert stage.sql("SELECT played, stack / 2 FROM entries") == [(2, 1120), (1, 1410)]
    assert "место: 1" in late.letters[0]


async def test_a_close_that_falls_in_an_outage_waits_for_the_backlog_and_a_turn(stage):
    (host,) = people = stage.group(1)
    (entrant,) = await enter(await start(host, "15 минут"), people)
    await entrant.deal("KS 9H 2D 9C 9D")
    await stage.wait(860)
    stage.telegram.go_down()
    await stage.wait(1)
    entrant.tap("Ещё")
    await stage.wait(100)
    stage.telegram.down = False
    await stage.wait(25)
    assert stage.sql("SELECT state, stack / 2 FROM tournaments, entries") == [("open", 1100)]
    await stage.wait(20)
    assert "место: 1 · 910" in entrant.letters[0]


async def test_one_at_a_time_and_only_its_starter_or_an_admin_ends_it(stage):
    admin, starter, other = stage.group()
    spare_setup = await other.send("/tournament")
    link = await start(starter)
    assert "уже идёт" in await other.press("Начать", spare_setup)
    assert "кто начал" in await other.press("Завершить", standings(other))
    await stage.wait(20)
    first = standings(other)
    await other.send("/tournament")
    assert standings(other) is not first
    assert (await other.send("/tournament")).reply_to is standings(other)
    assert "Такого турнира нет" in await other.private.ask(f"{link}0")
    assert "Турнир завершён" in (await end(admin)).text

    await admin.press("Турниры начинают", await admin.send("/settings"))
    await starter.press(
        "Ещё турнир", next(m for m in starter.from_bot if "Ещё турнир" in buttons(m))
    )
    assert "начинают администраторы" in await starter.press("Начать", starter.from_bot[-1])
    await admin.press("Начать", starter.from_bot[-1])
    assert stage.sql("SELECT rounds, state FROM tournaments") == [(20, "over"), (20, "open")]


async def test_a_barred_player_cannot_enter_and_a_follower_is_invited(stage):
    admin, troll, follower = stage.group()
    await admin.send(f"/kick{BOT}", reply_to=troll.type("спам"))
    await follower.press("Звать меня", await follower.send("/tournament"))
    link = await start(admin)
    assert "закрыли вам игру" in await troll.private.ask(link)
    (invitation,) = follower.private.from_bot
    await follower.private.press("Участвовать", invitation)
    assert stage.sql("SELECT player_id FROM entries") == [(3,)]
    await follower.private.press("Больше не звать", invitation)
    assert stage.sql("SELECT * FROM followers") == []


async def test_forget_takes_the_name_off_the_standings_and_gives_no_second_entry(stage):
    (host,) = people = stage.group(1)
    link = await start(host)
    (entrant,) = await enter(link, people)
    await entrant.deal(LOSS)
    question = await entrant.send("/forget")
    assert "ставка в игре" in await entrant.press("Да, удалить", question)
    await entrant.press("Хватит")
    await entrant.press("Да, удалить", question)
    await stage.wait(15)
    assert "🥇 Игрок · 900 · 1/20" in standings(host).text
    await entrant.send(link)
    assert ("раздача 2 из 20" in entrant.sees, "стек: 900" in entrant.sees) == (True, True)


async def test_a_tournament_moves_with_its_group_and_ends_where_media_are_forbidden(stage):
    (host,) = people = stage.group(1, kind="group")
    (entrant,) = await enter(await start(host), people)
    host = host.in_chat(stage.telegram.upgrade(host.chat, -100500))
    host.chat.media_allowed = False
    await entrant.play(WIN)
    podium = await end(host)
    assert ("🥇 ИгрокБ · 910" in podium.text, podium.file) == (True, None)
    assert stage.sql("SELECT trophies FROM players") == [(0,)]


async def test_an_unknown_game_starts_no_group_tournament(stage):
    assert "Такой игры нет" in await stage.group(1)[0].ask("/tournament покер")
