"""«Почему?», and asking about a hand or a term."""

import pytest

from bot.engine.cards import POINTS
from tests.support.keyboards import start_command
from tests.support.quizzes import answer, latest_attempt, open_question
from tests.support.screens import change_setting
from tests.support.stage import deal
from tests.support.texts import says, text


def advises(message, move):
    return says(message, "explanation", best=text("why-move", move=text(f"action-{move}")))


async def test_why_under_a_mistake_gives_the_reason_then_the_averages_and_a_drill(player):
    await player.deal("8S 6C 8H KD KS")
    await player.press("action-hit")
    assert says(player.sees, "hand-name-pair", points=8)
    await player.press("button-why")
    why = player.from_bot[-1]
    assert advises(why, "split")
    assert says(why, "why-blunder", move=text("action-hit"))
    assert not says(why, "averages")
    await player.press("button-details", why)
    assert says(why, "averages-move", move=text("action-surrender"), value="−50")
    await player.press("button-practise", why)
    assert {question.pair for question in latest_attempt(player).questions} == {8}
    assert open_question(player).spot == "pair-8 6 2"


async def test_a_mistake_after_a_double_says_so(player):
    await player.send("/play spanish")
    await player.deal("6S 7C 4H KD 2S")
    await player.press("action-double")
    await player.press("action-stand")
    assert says(player.sees, "hand-name-doubled")
    assert says(await player.send("почему?"), "why-move-again", move=text("action-double"))


async def test_why_keeps_to_what_the_player_could_afford(player):
    await player.deal("5S 6C 6H KD KS", bet="всё")
    await player.press("action-stand")
    await player.press("button-why")
    assert advises(player.from_bot[-1], "hit")


async def test_why_follows_a_quizs_answer_and_leads_back_to_it(player):
    assert says(await player.send("почему"), "why-nothing")
    drill = await answer(player, await player.send("/train"), "0")
    await player.press("button-why", drill)
    why = player.from_bot[-1]
    assert why is not drill
    assert (await player.send("а почему так")).text == why.text
    await player.press("button-back-to-quiz", why)
    assert says(why, "drill-number", number=2)


@pytest.mark.parametrize(
    ("asked", "move"),
    [
        ("16 против 10", "surrender"),
        ("/hint 16 10", "surrender"),
        ("что делать с Т7 против девятки?", "hit"),
        ("/hint 8 8 6", "split"),
        ("/hint 11 против туза в испанском", "double"),
    ],
)
async def test_a_hand_is_advised_on_and_never_taken_for_a_bet(stage, player, asked, move):
    await player.send("/play")
    advice = await player.send(asked)
    assert advises(advice, move)
    assert "%" in advice.text
    assert not any(seat.bets for seat in stage.stored.table().seats)


async def test_a_hand_that_needs_no_advice_or_cannot_be_read_is_told_why(player):
    assert says(await player.send("/hint"), "hint-usage")
    assert says(await player.send("16 против 15"), "hint-not-understood")
    assert says(await player.send("К Д 5 против 6"), "hint-bust")
    assert says(await player.send("/hint Т К 6"), "hint-21")
    assert says(await player.send("14 против 6 после удвоения"), "hint-no-choice")


async def test_advice_and_terms_follow_this_tables_rules(player):
    assert says(await player.send("что значит сдаться?"), "rules-surrender")
    await change_setting(player, "setting-no-surrender")
    assert says(await player.send("что значит сдаться?"), "rules-no-surrender")
    assert advises(await player.send("15 против 10"), "hit")
    assert says(await player.send("что такое сплит?"), "term-split")
    glossary = await player.send("словарь")
    await player.press("button-term-box", glossary)
    assert says(glossary, "term-box")


async def test_asking_about_ones_own_hand_is_a_hint_and_about_another_is_not(stage, player):
    for asked in ("19 против 9", "20 против 9"):
        await player.deal("KS 9H QD 9C")
        assert bool(says(await player.send(asked), "hint-own-hand")) == asked.startswith("20")
        await player.press("action-stand")
    assert stage.stored.player(player).recent_moves == "10"


async def test_asking_about_ones_own_hand_is_refused_in_a_tournament(player):
    await player.press("button-enter-daily", await player.send("/tournament"))
    await player.deal("KS 9H 6D 9C", bet="10")
    assert says(await player.send("16 против 9"), "refusal-own-hand")
    assert says(await player.send("/hint 9 7 9"), "refusal-own-hand")


async def test_asking_about_the_puzzles_open_question_is_refused(stage, player):
    screen = await player.send("/puzzle")
    question = open_question(player)
    asked = " ".join(["/hint", *(str(POINTS[card]) for card in (*question.cards, question.up))])
    assert says(await player.send(asked), "refusal-puzzle-hint")
    assert says(await stage.group(1)[0].send(asked), "refusal-puzzle-hint")
    await answer(player, screen, "1")
    assert says(await player.send(asked), "explanation")


async def test_in_a_group_the_answer_is_short_and_practice_is_a_link(stage):
    first, second = people = stage.group(2)
    await deal(people, "KS 5S KH 6D 6C")
    advice = await second.send("/hint 12 против 3")
    assert advises(advice, "hit")
    url = advice.keyboard[0][1]["url"]
    await first.private.send(start_command(url))
    assert {question.kind for question in latest_attempt(first).questions} == {"hard-12"}
