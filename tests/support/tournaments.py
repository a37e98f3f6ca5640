"""Starting, entering, playing and ending a tournament, as people do."""

from tests.support.keyboards import has_button, start_command
from tests.support.stage import Person
from tests.support.texts import plain, says

WIN = "KS 9H QD 9C"
LOSS = "KS 9H 7D KC"


class Entrant(Person):
    """In their private chat, at the tournament's table."""

    def __init__(self, person):
        super().__init__(person.stage, person.user, person.private.chat)

    @property
    def table(self):
        return next(m for m in reversed(self.from_bot) if says(m, "contest-title"))

    async def play(self, cards, bet=100, rounds=1):
        for _ in range(rounds):
            await self.deal(cards, str(bet))
            await self.press("action-stand")

    @property
    def letters(self):
        """The texts that gave them a tournament's result."""
        return [
            plain(m.text)
            for m in self.from_bot
            if says(m, "tournament-over") and not says(m, "contest-title")
        ]


def standings(person):
    """The live message in the group."""
    (message,) = [m for m in person.from_bot if has_button(m, "button-enter")]
    return message


def link_of(message):
    (url,) = [b["url"] for row in message.keyboard for b in row if "?start=" in b.get("url", "")]
    return start_command(url)


async def start(person, rounds=None, minutes=None):
    """In the person's group. Gives the command that the link to it sends."""
    setup = await person.send("/tournament")
    if rounds:
        await person.press("rounds", setup, count=rounds)
    if minutes:
        await person.press(f"tournament-lasts-{minutes}", setup)
    await person.press("button-begin", setup)
    return link_of(standings(person))


async def enter(link, people):
    entrants = [Entrant(person) for person in people]
    for entrant in entrants:
        await entrant.send(link)
    return entrants


async def enter_daily(person):
    await person.press("button-enter-daily", await person.send("/tournament"))
    return Entrant(person)


async def end(person):
    """Gives the podium."""
    await person.press("button-end", standings(person))
    await person.press("button-end-confirm", person.from_bot[-1])
    await person.stage.wait(10)
    return person.from_bot[-1]
