# An example for TEXTS_DIR: the chips become coins, and the welcome is the operator's own.
# Any entry in bot/views/locales/ru/ can be replaced in the same way.

-chips = { $form ->
    [one] монета
    [one-accusative] монету
    [few] монеты
    [genitive] монет
    [prepositional] монетах
   *[plural] монеты
  }

welcome = 👋 <b>Добро пожаловать в наш клуб!</b>
    Здесь играют в блэкджек на { -chips }, а не на деньги.
