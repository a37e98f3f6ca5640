# An example for TEXTS_DIR: the chips become coins, and the welcome is the operator's own.
# Any entry in bot/views/locales/en/ can be replaced in the same way.

-chips = { $form ->
    [one] coin
   *[plural] coins
  }

welcome = 👋 <b>Welcome to our club!</b>
    We play blackjack for { -chips } here, not for money.
