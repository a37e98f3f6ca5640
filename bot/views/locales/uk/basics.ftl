# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Basics

language-name = Українська
number = { $value }
# What the chips are called: 1 фішка, на 1 фішку, 2 фішки, 37,5 фішки, немає фішок, у фішках, ваші фішки.
-chips = { $form ->
    [one] фішка
    [one-accusative] фішку
    [few] фішки
    [fraction] фішки
    [genitive] фішок
    [prepositional] фішках
   *[plural] фішки
  }
chips = { $count }{"\u00A0"}{ $count ->
    [one] { -chips(form: "one") }
    [few] { -chips(form: "few") }
    [many] { -chips(form: "genitive") }
   *[other] { -chips(form: "fraction") }
  }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}хв
   *[other] { $hours }{"\u00A0"}год { $minutes }{"\u00A0"}хв
  }
seconds = { $count }{"\u00A0"}с
minutes = { $count }{"\u00A0"}хв
at-time = о { $time }
date-format = %d.%m
nameless = Гравець
rank-A = Т
rank-K = К
rank-Q = Д
rank-J = В

## Games

game-classic = Класичний блекджек
game-spanish = Іспанський блекджек
game-vegas = Блекджек Лас-Вегаса
game-spanish-casino = Казино 21
game-short-classic = Класика
game-short-spanish = Іспанський
game-short-vegas = Вегас
game-short-spanish-casino = Казино 21
game-about-classic = звичайний блекджек із найкращими шансами.
game-about-spanish = без десяток, зате з бонусами й повторним подвоєнням.
game-about-vegas = правила американських казино.
game-about-spanish-casino = іспанський за правилами казино: ваші 21 майже завжди виграють.
games-title = У що зіграємо?
unknown-game = Такої гри немає.
no-such-game = Такої гри немає. Є класика, іспанський, вегас і казино.

## Moves

action-hit = Ще
action-stand = Досить
action-double = Подвоїти
action-split = Розділити
action-surrender = Здатися
action-insure = Страховка
action-decline = Без страховки
action-even_money = Рівні гроші
