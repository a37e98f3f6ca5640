"""A tournament that is started in private and entered by a link."""

from tests.support.stage import Person, buttons, plain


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


async def enter(link, people):
    entrants = [Entrant(person) for person in people]
    for entrant in entrants:
        await entrant.send(link)
    return entrants


async def test_friends_enter_by_a_link_and_strangers_see_nothing(stage, player):
    screen = await player.send("/tournament")
    await player.press("Свой турнир", screen)
    await player.press("Начать", screen)
    (friend,) = await enter(f"/start {screen.text.rpartition('start=')[2]}", [stage.person(2)])
    view = buttons(friend.table)["🏆 Таблица турнира"]
    stranger = stage.person(3)
    assert "Такого турнира нет" in await stranger.press_data(view, await stranger.send("/menu"))
    spot = friend.spot("+100")
    await friend.press("+100")
    assert friend.spot("+100") == spot
    await player.press("Завершить", screen)
    await player.press("Да, завершить", player.from_bot[-1])
    await stage.wait(3)
    assert len(friend.letters) == 1
