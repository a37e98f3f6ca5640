"""The coach's front door, the list of lessons, one lesson's rules, and the drills' themes."""

from collections.abc import Sequence
from itertools import groupby

from bot.casino.coach.course import Progress
from bot.engine.hand import DOUBLE
from bot.engine.rules import GAMES, Game, Rules
from bot.strategy import drills
from bot.strategy.courses import COURSES
from bot.strategy.hands import ANY_CARD, HIGH_ACE, Hands
from bot.strategy.lessons import Lesson, RuleOfThumb
from bot.views.buttons import button, choice, link, next_button
from bot.views.catalog import Catalog
from bot.views.hands import rank_label
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs, rows_of

_LOWEST_TOTAL = 4


def learn_screen(t: Catalog, progress: Progress, due: int) -> Screen:
    """Its first button is the one thing to do next: what is due, a lesson, or else a drill."""
    game = progress.game
    lesson = progress.next_lesson
    lessons = len(COURSES[game])
    steps = []
    if due:
        steps.append(Button(t("button-review", count=due), menu_data("review")))
    if lesson:
        steps.append(lesson_button(t, game, lesson))
    elif not due:
        steps.append(button(t, "train-mixed", "train", game, drills.MIXED))
    steps[0] = steps[0]._replace(style="primary")
    if not progress.done:
        standing = t("learn-about", lessons=lessons)
    elif lesson:
        standing = t("learn-progress", done=len(progress.done), lessons=lessons)
    else:
        standing = t("learn-finished")
    title = t("learn-title", game=t(f"game-short-{game}"))
    text = paragraphs(title, t("learn-due", count=due) if due else "", standing)
    keyboard = [
        *([step] for step in steps),
        [button(t, "lessons", "lessons", game), button(t, "train", "themes", game)],
        [link(t, "puzzle"), button(t, "mastery", "mastery", game)],
        [link(t, "menu")],
    ]
    return Screen(text, keyboard)


def lessons_screen(t: Catalog, progress: Progress) -> Screen:
    game = progress.game
    keyboard: list[Sequence[Button]] = []
    for number, lesson in enumerate(COURSES[game], start=1):
        label = f"{number}. {t(f'lesson-title-{lesson.name}')}"
        keyboard.append(
            [choice(label, "lesson", game, lesson.name, chosen=lesson.name in progress.done)]
        )
    others = [other for other in GAMES if other != game]
    keyboard.append([Button(t(f"game-short-{g}"), menu_data("lessons", g)) for g in others])
    keyboard.append([button(t, "back", "learn", game)])
    return Screen(t("lessons-title", game=t(f"game-short-{game}")), keyboard)


def lesson_screen(t: Catalog, game: Game, lesson: Lesson) -> Screen:
    introduction = t(f"lesson-about-{lesson.name}")
    if lesson is COURSES[game][0] and not GAMES[game].tens:
        introduction = paragraphs(introduction, t("lesson-no-tens"))
    rules = [
        [f"<b>{rule_text(t, rule)}</b>", t(f"thumb-{rule.reason}")]
        for rule in lesson.rules_of_thumb
    ]
    keyboard = [
        [button(t, "try-lesson", "lesson", game, lesson.name, "try", style="primary")],
        [
            button(t, "skip-lesson", "lesson", game, lesson.name, "skip"),
            button(t, "lessons", "lessons", game),
        ],
    ]
    return Screen(paragraphs(lesson_heading(t, game, lesson.name), introduction, *rules), keyboard)


def themes_screen(t: Catalog, game: Game, rules: Rules) -> Screen:
    themes = [
        Button(t(f"theme-{name}"), menu_data("train", game, name)) for name in drills.themes(rules)
    ]
    keyboard = [
        [button(t, "train-mixed", "train", game, drills.MIXED, style="primary")],
        *rows_of(themes, 2),
        [button(t, "back", "learn", game)],
    ]
    title = t("drill-title", game=t(f"game-short-{game}"))
    return Screen(paragraphs(title, t("themes-about")), keyboard)


def nothing_due_screen(t: Catalog) -> Screen:
    keyboard = [[next_button(t)], [link(t, "learn")]]
    return Screen(t("review-nothing"), keyboard)


def only_in_private_screen(t: Catalog, url: str, command: str) -> Screen:
    """For a group. `command` is what `url` runs."""
    keyboard = [[Button(t("button-learn"), "", url=url)]]
    return Screen(t("learn-in-private"), keyboard, in_private=command)


def lesson_heading(t: Catalog, game: Game, name: str) -> str:
    names = [lesson.name for lesson in COURSES[game]]
    return t(
        "lesson-heading",
        number=names.index(name) + 1,
        lessons=len(names),
        title=t(f"lesson-title-{name}"),
        game=t(f"game-short-{game}"),
    )


def lesson_button(t: Catalog, game: Game, lesson: Lesson) -> Button:
    number = COURSES[game].index(lesson) + 1
    label = t("button-lesson", number=number, title=t(f"lesson-title-{lesson.name}"))
    return Button(label, menu_data("lesson", game, lesson.name), "primary")


def other_course_button(t: Catalog, finished: Game) -> Button:
    game: Game = "spanish" if GAMES[finished].tens else "classic"
    return Button(t("button-course", game=t(f"game-short-{game}")), menu_data("learn", game))


def rule_text(t: Catalog, rule: RuleOfThumb) -> str:
    hands = rule.hands
    text = t(f"thumb-hands-{hands.shape}", totals=_totals(t, hands))
    if hands.cards.start > 2:
        text = t("thumb-from-cards", hands=text, cards=hands.cards.start)
    if hands.dealer != ANY_CARD and hands.shape != "insurance":
        text = t("hand-name-against", hand=text, up=dealer_text(t, hands.dealer))
    again = rule.move is DOUBLE and hands.shape in ("doubled", "doubled-soft")
    move = t("why-move-again" if again else "why-move", move=t(f"action-{rule.move}"))
    return t("thumb", hands=text, move=move)


def dealer_text(t: Catalog, cards: Sequence[int]) -> str:
    """After "against": "2–6, 8 and an ace". An ace is 11 here."""
    ace = t("hand-name-up", points=1)
    numbers = _runs([card for card in cards if card != HIGH_ACE])
    if HIGH_ACE not in cards:
        return numbers
    return t("thumb-and", first=numbers, last=ace) if numbers else ace


def _totals(t: Catalog, hands: Hands) -> str:
    totals = hands.totals
    if hands.shape == "pair":
        ranks = [rank_label(t, "A") if each == HIGH_ACE else str(each) for each in totals]
        return ", ".join(f"{rank}-{rank}" for rank in ranks)
    if totals[0] == _LOWEST_TOTAL:
        return t("thumb-any-total") if totals[-1] == 21 else t("thumb-up-to", total=totals[-1])
    return t("thumb-from", total=totals[0]) if totals[-1] == 21 else _runs(totals)


def _runs(numbers: Sequence[int]) -> str:
    """Neighbours are joined by a dash: "5–7, 12–17"."""
    texts = []
    for _, numbered in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        run = [number for _, number in numbered]
        texts.append(f"{run[0]}\N{EN DASH}{run[-1]}" if len(run) > 1 else str(run[0]))
    return ", ".join(texts)
