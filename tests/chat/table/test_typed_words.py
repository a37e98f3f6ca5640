"""Moves and commands as people type them."""

import pytest

from bot.engine.hand import Action
from bot.views.catalog import LANGUAGES, catalog
from handlers.commands.declaration import menu_for
from handlers.incoming.words import Asked, meanings_of
from tests.support.stage import deal
from tests.support.texts import faces, says, text


def is_at_the_bottom(player):
    return player.table.id == player.chat.last_message_id


@pytest.mark.parametrize("name", ["очко", "21", "Блекджек!", "jxrj", "сдфыышс"])
async def test_the_classic_game_by_its_other_names(player, name):
    await player.send("/play vegas")
    await player.send(f"/play {name}")
    assert says(player.sees, "game-classic")
    assert not says(player.sees, "your-bet")


@pytest.mark.parametrize("typed", ["/rules foo", "/chart vegass"])
async def test_an_unknown_game_is_said_to_be(player, typed):
    answer = await player.send(typed)
    assert answer.text.startswith(text("no-such-game"))
    assert answer.file is None


@pytest.mark.parametrize("typed", ["/balance 5", "/top вчера", "/history вчера", "/stats vegas"])
async def test_words_that_are_left_out_are_owned_up_to(player, typed):
    assert (await player.ask(typed)).endswith(text("text-unread"))
    assert not says(await player.ask(typed.split()[0]), "text-unread")


@pytest.mark.parametrize("word", ["ещё", "Еще!", "ЕЩЁ?", "hit", "/hit", "to`", "ещё карту)"])
async def test_a_typed_move_acts_and_brings_the_table_down(player, word):
    await player.deal("5S 9H 6D 2C")
    await player.send(word)
    assert faces("5S 6D 2C — 13") in player.sees
    assert is_at_the_bottom(player)


async def test_a_whole_game_in_words(stage, player):
    stage.stack("5S 9H 6D KC 9C")
    for word in ("Играть", "100", "раздать", "дабл"):
        await player.send(word)
    assert player.wallet == 1200
    stage.stack("KS 9H QD 9C")
    await player.send("повторить")
    assert says(await player.ask("подсказка"), "toast-hint-reason", best=text("action-stand"))
    await player.send("Стоп.")
    await player.send("бонус")
    assert "1 500" in await player.ask("баланс")
    assert player.wallet == 1500


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_button_says_can_be_typed(language):
    t = catalog(language)
    for action in Action:
        assert meanings_of(t(f"action-{action}"), language) == [action]
    for row in menu_for(t, group=False).keyboard:
        for button in row:
            assert meanings_of(button.text, language) == [Asked(button.data.split(":")[1])]


@pytest.mark.parametrize("typed", ["/здфн", ".здфн", "здфн", "/PLAY", "/играть", "очко"])
async def test_the_table_by_other_names(player, typed):
    await player.send(typed)
    assert says(player.sees, "game-classic")


async def test_words_that_arrive_in_a_bunch_draw_one_card(stage, player):
    await player.deal("2S 9H 3D 2C 2H 2D")
    for _ in range(3):
        player.type("ещё")
    await stage.wait(3)
    assert faces("2S 3D 2C — 7") in player.sees
    assert any(says(message, "refusal-unseen") for message in player.from_bot)
    await player.send("ещё")
    assert "— 9" in player.sees


async def test_a_word_out_of_turn_says_why(player):
    await player.send("100")
    await player.send("хватит")
    assert any(says(message, "refusal-wrong-phase") for message in player.from_bot)
    assert says(await player.ask("ещё чего захотел"), "unknown-command")
    assert player.wallet == 1000


async def test_the_word_for_leaving_asks_first(player):
    await player.deal("KS 9H 7D KC")
    assert says(await player.ask("выйти"), "leave-question")
    assert player.offered("action-hit")


async def test_a_deal_typed_long_ago_stakes_nothing(stage, player):
    await player.send("100")
    await stage.stop()
    player.type("раздать")
    await stage.wait(300)
    await stage.start()
    await stage.wait(3)
    assert says(player.from_bot[-1], "bad-bet-late")
    assert [transfer.kind for transfer in stage.stored.transfers()] == ["start"]


async def test_groups_still_need_commands(stage):
    stage.world.privacy_mode = False
    first, _ = people = stage.group(2)
    await deal(people, "5S 5H 9H 6D 6C")
    before = first.sees
    assert await first.send("ещё") is None
    assert first.sees == before


@pytest.mark.parametrize(
    ("cards", "word", "move"),
    [
        ("5S 9H 6D KC 9C", "удвой", "double"),
        ("KS 9H QD 9C", "пас", "stand"),
        ("5S 9H 6D 2C", "ещё раз", "hit"),
        ("5S 9H 6D 2C", "сдай", "hit"),
        ("KS AH QD 9C", "да", "insure"),
        ("KS AH QD 9C", "Нет.", "decline"),
        ("KS AH QD 9C", "пас", "decline"),
    ],
)
async def test_a_word_means_the_move_that_fits(stage, player, cards, word, move):
    await player.deal(cards)
    await player.send(word)
    assert stage.stored.moves() == [move]


@pytest.mark.parametrize("words", [["ещё раз"], ["заново"], ["100", "сдать"]])
async def test_between_rounds_a_word_deals(stage, player, words):
    await player.win()
    stage.stack("KS 9H QD 9C")
    for word in words:
        await player.send(word)
    assert stage.stored.player(player).escrow == 100


@pytest.mark.parametrize(
    ("game", "cards", "word", "meanings"),
    [
        ("classic", "KS 9H 6D", "сдать", ("hit", "surrender")),
        ("vegas", "AS AH KD 9C", "да", ("insure", "even_money")),
    ],
)
async def test_a_word_with_two_meanings_asks(stage, player, game, cards, word, meanings):
    await player.send(f"/play {game}")
    await player.deal(cards)
    first, second = (text(f"action-{move}") for move in meanings)
    assert says(await player.ask(word), "word-ambiguous", first=first, second=second)
    assert stage.stored.moves() == []


@pytest.mark.parametrize("word", ["да", "нет"])
async def test_yes_and_no_answer_only_the_offer_of_insurance(stage, player, word):
    await player.send("100")
    await player.send(word)
    assert stage.stored.player(player).escrow == 0
    await player.deal("KS 9H 6D")
    await player.send(word)
    assert stage.stored.moves() == []


@pytest.mark.parametrize("in_group", [False, True])
@pytest.mark.parametrize(
    ("command", "key"),
    [("/daily", "bonus-paid"), ("/bj", "game-classic"), ("/profile", "stats-title")],
)
async def test_other_bots_names_for_commands(stage, player, in_group, command, key):
    if in_group:
        (player,) = stage.group(1)
        command = f"{command}@demo_blackjack_bot"
    assert says(await player.ask(command), key)


async def test_words_are_those_of_the_players_language_russian_and_english(stage, player):
    german, turkish = (text("action-hit", language) for language in ("de", "tr"))
    await player.deal("2S 9H 3D 2C 2H 2D 2S")
    assert says(await player.ask(german), "unknown-command")
    await player.send("/language de")
    await stage.restart()
    for word in (german, "ещё", "hit"):
        await player.send(word)
    assert says(await player.ask(turkish), "unknown-command", "de")
    assert stage.stored.moves() == ["hit"] * 3


@pytest.mark.parametrize("typed", ["дай карту", "ну давай ещё", "ещё, пожалуйста"])
async def test_a_move_among_small_words_is_made(stage, player, typed):
    await player.deal("2S 9H 3D 2C")
    await player.send(typed)
    assert stage.stored.moves() == ["hit"]


@pytest.mark.parametrize("typed", ["удвоить?", "а удвоить?", "что такое удвоить", "16 против 10"])
async def test_a_question_is_answered_and_stakes_nothing(stage, player, typed):
    await player.deal("5S 9H 6D 2C")
    assert not says(await player.ask(typed), "unknown-command")
    assert stage.stored.moves() == []
    assert player.wallet == 900


async def test_asking_what_to_do_or_how_to_play(player):
    assert says(await player.ask("а как играть"), "rules-goal")
    assert says(await player.ask("что делать?"), "what-next")
    await player.deal("5S 9H 6D 2C")
    assert says(await player.ask("что делать"), "toast-hint-reason", best=text("action-double"))
