"""The daily tournament, its prizes, and its table beside the wallet's."""

import io

from bot.offline.verify import verify
from tests.support.stage import Person, buttons, is_table, moment, plain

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


async def test_words_go_to_the_tournament_and_never_on_to_the_wallet(stage, player):
    await player.win()
    await player.press("турнире дня", await player.send("/tournament"))
    stage.stack("KS 9H QD 9C")
    for word in ("100", "раздать", "хватит"):
        await player.send(word)
    assert stage.sql("SELECT played, stack FROM entries") == [(1, 2200)]
    await stage.jump_to(moment("2027-03-10 23:59:50"))
    await stage.wait(100)
    await player.send("повторить")
    assert any("стол закрыт" in message.text for message in player.from_bot)
    assert stage.sql("SELECT count(*) FROM transfers WHERE kind = 'stake'") == [(1,)]


async def test_the_tournaments_table_is_apart_from_the_wallets(stage, player):
    await player.deal("KS 9H QD 9C", "200")
    ordinary = player.table
    await player.press("Участвовать", await player.send("/tournament"))
    entrant = Entrant(player)
    assert "одном боксе" in await entrant.ask("/bet 10 10")
    assert "до 500" in await entrant.ask("/bet 501")
    await entrant.send("/bet 10")
    await entrant.press("Раздать")
    assert "Подсказка" not in str(entrant.labels)
    await entrant.send("/leave")
    assert verify(io.BytesIO((await entrant.send("/verify")).file.content))
    assert "🏆" in str(buttons(await entrant.send("/history")))
    assert (player.wallet, is_table(ordinary)) == (800, True)

    back = await player.send("/play")
    await player.press("Хватит", back)
    assert player.wallet == 1200
    await player.press("Участвовать", await player.send("/tournament"))
    assert player.from_bot[-1] is entrant.table
    assert stage.sql("SELECT played FROM entries") == [(1,)]


async def test_the_daily_tournament_pays_once_and_splits_ties(stage):
    people = [stage.person(number) for number in range(1, 5)]
    for person, bet in zip(people, (300, 300, 200, 100), strict=True):
        await person.press("Участвовать", await person.send("/tournament"))
        stage.sql("UPDATE tournaments SET game = 'classic'")
        await Entrant(person).play(WIN, bet)
    await stage.jump_to(moment("2027-03-10 23:59:50"))
    await stage.wait(40)
    await stage.restart()
    await stage.wait(5)
    assert [person.wallet for person in people] == [1800, 1800, 1400, 1000]
    assert "Приз уже в кошельке: 800" in Entrant(people[0]).letters[0]
    assert stage.sql("SELECT trophies FROM players") == [(1,), (1,), (0,), (0,)]

    stage.sql("UPDATE entries SET prize = 0, stack = stack + 2 WHERE player_id = 3")
    assert len(stage.problems()) == 2
    stage.sql("UPDATE entries SET prize = 800, stack = stack - 2 WHERE player_id = 3")


async def test_the_daily_tournament_takes_the_games_in_turn(stage, player):
    for day in range(10, 14):
        await stage.jump_to(moment(f"2027-03-{day} 10:00"))
        await player.send("/tournament")
    assert len(set(stage.sql("SELECT game FROM tournaments"))) == 4
