## Basics

language-name = Русский
number = { $value }
# What the chips are called: 1 фишка, на 1 фишку, 2 фишки, нет фишек, в фишках, ваши фишки.
-chips = { $form ->
    [one] фишка
    [one-accusative] фишку
    [few] фишки
    [genitive] фишек
    [prepositional] фишках
   *[plural] фишки
  }
chips = { $count }{"\u00A0"}{ $count ->
    [one] { -chips(form: "one") }
    [many] { -chips(form: "genitive") }
   *[other] { -chips(form: "few") }
  }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}мин
   *[other] { $hours }{"\u00A0"}ч { $minutes }{"\u00A0"}мин
  }
seconds = { $count }{"\u00A0"}с
minutes = { $count }{"\u00A0"}мин
at-time = в { $time }
date-format = %d.%m
nameless = Игрок
rank-A = Т
rank-K = К
rank-Q = Д
rank-J = В

## Games

game-classic = Классический блэкджек
game-spanish = Испанский блэкджек
game-vegas = Блэкджек Лас-Вегаса
game-spanish-casino = Казино 21
game-short-classic = Классика
game-short-spanish = Испанский
game-short-vegas = Вегас
game-short-spanish-casino = Казино 21
game-about-classic = обычный блэкджек, с лучшими шансами.
game-about-spanish = без десяток, зато с бонусами и повторным удвоением.
game-about-vegas = правила американских казино.
game-about-spanish-casino = испанский по правилам казино: ваши 21 почти всегда выигрывают.
games-title = Во что сыграем?
unknown-game = Такой игры нет.
no-such-game = Такой игры нет. Есть классика, испанский, вегас и казино.

## Moves

action-hit = Ещё
action-stand = Хватит
action-double = Удвоить
action-split = Разделить
action-surrender = Сдаться
action-insure = Страховка
action-decline = Без страховки
action-even_money = Равные деньги
