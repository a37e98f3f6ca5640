"""No button is cut off on a 360-pixel phone, on any screen that play and the menus lead to."""

import pytest

from bot.demo.world import BOT, Message
from bot.views.catalog import LANGUAGES
from bot.views.parsing.button_data import MenuButton, menu_data, parse
from bot.views.screen import width
from handlers.commands.declaration import offered
from tests.support import stage as staging
from tests.support.keyboards import buttons, has_button, is_table
from tests.support.stage import Person, deal

# The columns that a label may take, by how many buttons share its row. The demo's page gives
# them 308, 149, 95 and 69 pixels, and a column of Roboto takes up to about eight.
ROOM = {1: 36, 2: 17, 3: 12, 4: 8}
# The first of two boxes has a blackjack, so every kind of insurance is on offer.
BLACKJACK_AND_PAIR_UNDER_AN_ACE = "AS 8S AH KD 8D 5C 2C 3C 4C 2D"
PAIR_UNDER_AN_ACE = "8S AH 8D 5C 2C 3C 4C 2D"
# These have buttons that the bare command lacks.
COMMANDS_WITH_TEXT = ("hint 16 10", "seed luck", "announce hello", "player 1")
# The buttons of these would change the language, or erase the player, in mid-crawl.
NOT_PRESSED = ("language", "forget")
# These have the same buttons, whatever the argument.
ALIKE = ("play", "rules", "lesson", "chart", "mastery", "train", "why")
QUIZ_PRESSES = 12


class Rows(set):
    """The labels of every row of buttons that the bot draws."""

    def see(self, change):
        if isinstance(change, Message):
            self.update(tuple(each["text"] for each in row) for row in change.keyboard)

    def cut_off(self):
        """Each label that is too wide, with the number of buttons in its row."""
        labels = {(label, len(row)) for row in self for label in row}
        return sorted((label, count) for label, count in labels if width(label) > ROOM[count])


class Player(Person):
    """Plays at the newest table in the chat."""

    @property
    def table(self):
        return next(filter(is_table, reversed(self.chat.messages.values())))


async def play_alone(player):
    await player.send("/start")
    await player.send("/play spanish")
    await player.press("+100")
    await player.deal(BLACKJACK_AND_PAIR_UNDER_AN_ACE, "100 100")
    assert player.offered("action-even_money")
    await player.send("/start")
    await player.send("/forget")
    await player.press("button-decline-all")
    assert player.offered("action-split")
    await player.press("action-stand")
    await player.send("/play classic")


async def go_broke(player):
    await player.press("button-all-in")
    await player.press("button-cancel")
    for gift in ("button-bonus", "button-rescue"):
        await player.lose("all")
        await player.press("button-edit")
        await player.press(gift)
    await player.lose("all")
    await player.press("button-edit")
    assert player.offered("button-wait")


async def meet_the_limits(player):
    await player.send(f"/grant {player.user.id} 500")
    await player.press_data(menu_data("settings", "min_bet", 1000), await player.send("/settings"))
    await player.send("/play")
    await player.press("button-lower-minimum")
    await player.send(f"/grant {player.user.id} 20000")
    await player.send("/play")
    await player.press("button-all-in-capped")
    await player.press("button-cancel")
    await player.win("5000")
    await player.press("button-edit")


async def play_in_a_group(member):
    await member.send("/play spanish")
    await deal([member], BLACKJACK_AND_PAIR_UNDER_AN_ACE, "100 100")
    assert member.offered("action-even_money")
    await member.press("button-decline-all")
    await member.press("action-stand")
    await member.stage.jump_to(member.stage.clock.time + 3600)


async def open_an_inline_table(player):
    stage = player.stage
    chat = stage.world.chat(-900, "supergroup")
    chat.has_bot = False
    search = stage.world.search(player.user, "")
    await stage.settle()
    invitation = stage.world.send_result(player.user, chat, search.results[0])
    await player.in_chat(chat).press("button-start-playing", invitation)
    assert has_button(invitation, "button-rules")


async def play_a_tournament(player):
    await player.press("button-enter-daily", await player.send("/tournament"))
    await player.press("+100")
    await player.deal(PAIR_UNDER_AN_ACE)
    await player.press("action-decline")
    await player.press("action-stand")
    await player.lose("all")


async def answer_quizzes(player):
    """The first button always leads on, whether or not it is the right answer."""
    for command in ("/puzzle", "/train", "/learn"):
        await player.send(command)
        for _ in range(QUIZ_PRESSES):
            screen = player.from_bot[-1]
            await player.press_data(next(filter(None, buttons(screen).values())), screen)


def kind_of(data):
    """Menu buttons that differ only in a number or a later argument lead to screens of one kind."""
    pressed = parse(data)
    if not isinstance(pressed, MenuButton) or pressed.command in NOT_PRESSED:
        return None
    if pressed.command in ALIKE:
        return (pressed.command,)
    words = [each for each in pressed.arguments if each.isalpha()]
    return pressed.command, *words[:1]


async def crawl(person):
    """Sends every command, and presses a button of each kind on the screens that follow."""
    seen = set()
    to_press = []

    def collect(change):
        if not isinstance(change, Message) or change.chat is not person.chat:
            return
        for data in buttons(change).values():
            kind = kind_of(data)
            if kind and kind not in seen:
                seen.add(kind)
                to_press.append((data, change))

    person.stage.world.watchers.append(collect)
    declared = offered(group=person.chat.kind != "private", operator=True)
    for command in (*declared, *COMMANDS_WITH_TEXT):
        name, _, text = command.partition(" ")
        await person.send(f"/{name}@{BOT['username']} {text}".strip())
        while to_press:
            await person.press_data(*to_press.pop(0))
    assert ("settings", "house") in seen


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_label_fits_its_share_of_the_row(stopped_stage, monkeypatch, language):
    stage = stopped_stage
    # Drawing pictures and validating calls take much of the time, and change no button.
    monkeypatch.setattr(staging, "_draw", lambda _: b"a picture")
    monkeypatch.setattr(stage.telegram, "check", lambda *_: None)
    await stage.start(default_language=language, admin_ids="1")
    rows = Rows()
    stage.world.watchers.append(rows.see)
    user = stage.person(1, language=language).user
    player = Player(stage, user, stage.world.chat(user.id))
    member = Player(stage, user, stage.group(1)[0].chat)

    await play_alone(player)
    await go_broke(player)
    await meet_the_limits(player)
    await play_in_a_group(member)
    await open_an_inline_table(player)
    await play_a_tournament(player)
    await answer_quizzes(player)
    await crawl(player)
    await crawl(member)

    assert rows.cut_off() == []
