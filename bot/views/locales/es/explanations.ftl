# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hand-name-against = { $hand } contra { $up }
hand-name-up = { $points ->
    [1] as
   *[other] { $points }
  }
hand-name-pair = Par de { $points ->
    [1] ases
    [2] doses
    [3] treses
    [4] cuatros
    [5] cincos
    [6] seises
    [7] sietes
    [8] ochos
   *[9] nueves
  }
hand-name-soft = { $total } suave
hand-name-long = { $hand } ({ $cards } cartas)
hand-name-blackjack = Blackjack
hand-name-doubled = { $matchup } tras doblar
hand-name-split = { $matchup } tras separar
up-with-points = { $points ->
    [1] Con un as
   *[other] Con un { $points }
  }
kind-doubled = { $points } tras doblar
kind-insurance = seguro
explanation = { $matchup }: <b>{ $best }</b>.
why-move = «{ $move }»
why-move-again = «{ $move }» otra vez
why-mistake = ⚠️ { $matchup }:
    mejor { $better } que { $made }.
why-mistake-insured = ⚠️ El seguro no compensa:
    mejor { $better }.
why-mistake-even-money = ⚠️ Cobrar 1:1 no compensa:
    mejor { $better }.
why-close = «{ $move }» queda muy cerca.
why-just-as-good = «{ $move }» también vale.
why-close-slip = «{ $move }» es apenas peor.
why-slip = «{ $move }» es un desliz.
why-blunder = «{ $move }» es un error grave.
why-insurance = El seguro paga { $pays }:1 y exige un { $needed } de blackjack. El crupier solo tiene un { $blackjack }.
why-even-money = El { $win } de las veces no tiene blackjack y cobras 3:2. De media es más que un 1:1 seguro.
why-stand-dealer-busts = { $up } el crupier se pasa el { $dealer }. Que arriesgue él: con carta te pasas el { $bust }.
why-stand-lesser-evil = Es floja, pero con carta te pasas el { $bust }. Mejor esperar que se pase él: { $dealer }.
why-stand-made-hand = Con carta te pasas el { $bust } de las veces. Sin ella ganas o empatas el { $holds }.
why-stand-soft = Una carta suele estropearla: con ella pierdes el { $theirs }, y sin ella el { $ours }.
why-stand-doubled = La carta cuesta otra apuesta y no compensa: ganas el { $win } y pierdes el { $lose }.
why-hit-cannot-bust = Con una carta no te pasas. Con ella ganas el { $ours } de las veces; sin ella, el { $theirs }.
why-hit-dealer-strong = { $up } el crupier suele sumar más. Así pierdes el { $theirs }; con carta, el { $ours }.
why-hit-dealer-holds = El crupier no se pasa tanto. Así pierdes el { $theirs } de las veces; con carta, el { $ours }.
why-hit-soft = { $total } es poco aquí, y no puedes pasarte. Con carta ganas el { $ours }; sin ella, el { $theirs }.
why-bonus = Decide el bono: el { $bonus } de las veces logras un 21 que paga más. Vale una carta.
why-jackpot = Otro siete de ese palo paga 50:1. La probabilidad es solo del { $bonus }, pero decide.
why-double-one-card = Llevas ventaja: ganas el { $win } y pierdes el { $lose }. Es el momento de subir la apuesta.
why-double-dealer-busts = { $up } el crupier se pasa el { $dealer }, y tú no puedes pasarte. Sube la apuesta.
why-double-again-later = Decide el redoble: el { $again } de las cartas deja una mano para doblar otra vez.
why-double-rescue-later = El { $good } de las cartas da de 18 a 21, y con una mala aún salvas la mitad.
why-double-to-draw = Solo doblando hay carta. Con ella ganas el { $ours } de las veces; sin ella, el { $theirs }.
why-no-double-no-edge = No hay ventaja: doblando ganas el { $win } y pierdes el { $lose }. No subas la apuesta.
why-no-double-weak-card = Una carta da de 18 a 21 solo el { $good } de las veces. Aquí es poco para doblar.
why-no-double-keep-drawing = Una carta puede no bastar. Pidiendo ganas el { $ours }; doblando, el { $theirs }.
why-no-raise-blackjack = El crupier hace blackjack el { $blackjack } y se lleva ambas apuestas. No pongas la segunda.
why-split-aces = Juntos suman solo 12. Por separado cada uno parte de 11 y da 21 al instante el { $ten }.
why-split-better-start = Juntas suman { $total } y ganan el { $theirs }. Por separado cada mano gana el { $ours }.
why-split-dealer-busts = { $up } el crupier se pasa el { $dealer }. Dos manos le sacan más que una.
why-split-two-stakes = Cada mano gana el { $win } y pierde el { $lose }. Dos así rinden más que una.
why-split-loses-less = Cuesta menos: juntas pierden el { $theirs }, y cada mano nueva el { $ours }.
why-no-split-good-hand = No la rompas: { $total } pierde el { $ours } de las veces, y cada mano nueva el { $theirs }.
why-no-split-weak-hands = Saldrían dos manos flojas, y cada una pierde su apuesta el { $lose } de las veces.
why-hit-seventeen = 17 solo gana si el crupier se pasa: el { $theirs }. Con carta ganas el { $ours }.
why-bonus-not-double = Decide el bono: pidiendo lo logras el { $bonus } de las veces. Doblar lo estropea.
why-double-good-card = Una carta da de 18 a 21 el { $good } de las veces. La mano rinde: sube la apuesta.
why-split-then-double = Cada mano gana el { $win }, y con una buena segunda carta además la doblas.
why-surrender = Como mucho ganas el { $win } y pierdes el { $lose }. Ceder media apuesta es más barato.
why-surrender-early = El crupier aún puede hacer blackjack ({ $blackjack }), y en total pierdes el { $lose }. Mejor ceder la mitad.
why-surrender-doubled = Si sigues, pierdes el { $lose }. Ceder la mitad de la apuesta doblada es más barato.
why-no-surrender = Rendirse cuesta 50 de 100; jugar, { $average } de media, pues ganas el { $win }.
why-no-surrender-ahead = No hay por qué rendirse: esta mano rinde de media y gana el { $win } de las veces.
averages = Resultado medio al apostar { $bet }:
averages-move = <b>{ $move }: { $value }</b>
averages-chances = gana { $win }, pierde { $lose }
averages-seen = Cuentan también las otras cartas de la mesa.
averages-short-of-chips = Solo están las jugadas para las que había { -chips }.
toast-hint-reason = 💡 Mejor jugada: { $best }.

    { $reason }

    Una jugada con pista no cuenta como acierto.
toast-hint-only-move = 💡 Solo hay una jugada: { $best }.
button-why = ¿Por qué?
