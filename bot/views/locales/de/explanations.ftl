# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hand-name-against = { $hand } gegen { $up }
hand-name-up = { $points ->
    [1] Ass
   *[other] { $points }
  }
hand-name-pair = Zwei { $points ->
    [1] Asse
    [2] Zweien
    [3] Dreien
    [4] Vieren
    [5] Fünfen
    [6] Sechsen
    [7] Siebenen
    [8] Achten
   *[9] Neunen
  }
hand-name-soft = Weiche { $total }
hand-name-long = { $hand } ({ $cards } Karten)
hand-name-blackjack = Blackjack
hand-name-doubled = { $matchup }, schon verdoppelt
hand-name-split = { $matchup } nach dem Teilen
up-with-points = { $points ->
    [1] Mit Ass
   *[other] Mit { $points }
  }
kind-doubled = { $points }, verdoppelt
kind-insurance = Versicherung
explanation = { $matchup }: <b>{ $best }</b>.
why-move = „{ $move }“
why-move-again = erneut „{ $move }“
why-mistake = ⚠️ { $matchup }:
    besser { $better } als { $made }.
why-mistake-insured = ⚠️ Versichern lohnt sich nicht:
    besser { $better }.
why-mistake-even-money = ⚠️ Even Money lohnt sich nicht:
    besser { $better }.
why-close = „{ $move }“ ist fast so gut.
why-just-as-good = „{ $move }“ stimmt auch.
why-close-slip = „{ $move }“ ist kaum schlechter.
why-slip = „{ $move }“ ist ungenau.
why-blunder = „{ $move }“: ein grober Fehler.
why-insurance = Sie zahlt { $pays }:1 und lohnt erst ab { $needed } Chance auf Blackjack. Der Dealer hat nur { $blackjack }.
why-even-money = Zu { $win } hat der Dealer keinen Blackjack, und du bekommst 3:2. Das ist im Schnitt mehr als 1:1.
why-stand-dealer-busts = { $up } überkauft der Dealer zu { $dealer }. Lass ihm das Risiko: Deins wäre { $bust }.
why-stand-lesser-evil = Schwach, doch eine Karte überkauft zu { $bust }. Hoff lieber, dass er es tut: { $dealer }.
why-stand-made-hand = Eine Karte überkauft zu { $bust }. Ohne sie gibt es zu { $holds } Sieg oder Gleichstand.
why-stand-soft = Eine Karte schadet eher: Mit ihr verlierst du zu { $theirs }, ohne sie zu { $ours }.
why-stand-doubled = Die Karte kostet noch einen Einsatz und lohnt nicht: { $win } Sieg, { $lose } Niederlage.
why-hit-cannot-bust = Eine Karte kann nicht überkaufen. Mit ihr gewinnst du zu { $ours }, ohne sie zu { $theirs }.
why-hit-dealer-strong = { $up } hat der Dealer meist mehr. Du verlierst so zu { $theirs }, mit Karte zu { $ours }.
why-hit-dealer-holds = Der Dealer überkauft zu selten. Du verlierst so zu { $theirs }, mit Karte zu { $ours }.
why-hit-soft = { $total } ist hier zu wenig, und nichts überkauft. Sieg mit Karte: { $ours }, ohne: { $theirs }.
why-bonus = Der Bonus entscheidet: Zu { $bonus } kommst du auf eine 21, die mehr zahlt.
why-jackpot = Noch eine Sieben dieser Farbe zahlt 50:1. Die Chance ist nur { $bonus }, doch sie entscheidet.
why-double-one-card = Du bist im Vorteil: { $win } Sieg, { $lose } Niederlage. Jetzt lohnt der höhere Einsatz.
why-double-dealer-busts = { $up } überkauft der Dealer zu { $dealer }, du mit einer Karte nie. Also erhöhe.
why-double-again-later = Zu { $again } kommt eine Karte, mit der du erneut verdoppelst. Das entscheidet.
why-double-rescue-later = Zu { $good } bringt die Karte 18 bis 21, und nach einer schlechten rettest du die Hälfte.
why-double-to-draw = Nur so gibt es noch eine Karte. Mit ihr gewinnst du zu { $ours }, ohne sie zu { $theirs }.
why-no-double-no-edge = Kein Vorteil: Verdoppelt gewinnst du zu { $win } und verlierst zu { $lose }.
why-no-double-weak-card = Eine Karte bringt nur zu { $good } 18 bis 21. Zum Verdoppeln ist das hier zu wenig.
why-no-double-keep-drawing = Eine Karte reicht oft nicht. Frei ziehend gewinnst du zu { $ours }, verdoppelt zu { $theirs }.
why-no-raise-blackjack = Zu { $blackjack } bekommt der Dealer Blackjack und nimmt beide Einsätze. Leg nicht nach.
why-split-aces = Zusammen sind sie nur 12. Getrennt startet jedes mit 11 und wird zu { $ten } gleich 21.
why-split-better-start = Zusammen sind es { $total }, mit { $theirs } Siegchance. Getrennt hat jede Hand { $ours }.
why-split-dealer-busts = { $up } überkauft der Dealer zu { $dealer }. Zwei Hände holen da mehr als eine.
why-split-two-stakes = Jede Hand gewinnt zu { $win } und verliert zu { $lose }. Zwei davon bringen mehr als eine.
why-split-loses-less = Das kostet weniger: Zusammen verlierst du zu { $theirs }, mit jeder neuen Hand zu { $ours }.
why-no-split-good-hand = Lass sie ganz: { $total } verliert zu { $ours }, jede der zwei neuen Hände zu { $theirs }.
why-no-split-weak-hands = Das gäbe zwei schwache Hände, und jede verliert ihren Einsatz zu { $lose }.
why-hit-seventeen = 17 gewinnt nur, wenn der Dealer überkauft: { $theirs }. Mit Karte gewinnst du zu { $ours }.
why-bonus-not-double = Der Bonus entscheidet: Ziehend holst du ihn zu { $bonus }. Verdoppeln verdirbt das.
why-double-good-card = Eine Karte bringt zu { $good } 18 bis 21. Die Hand ist im Plus, also erhöhe.
why-split-then-double = Jede Hand gewinnt zu { $win }, und mit guter zweiter Karte verdoppelst du sie noch.
why-surrender = Bestenfalls gewinnst du zu { $win } und verlierst zu { $lose }. Die Hälfte ist billiger.
why-surrender-early = Dem Dealer winkt noch Blackjack ({ $blackjack }), insgesamt verlierst du zu { $lose }. Die Hälfte ist billiger.
why-surrender-doubled = Ausgespielt verliert sie zu { $lose }. Die Hälfte des doppelten Einsatzes ist billiger.
why-no-surrender = Aufgeben kostet 50 von 100, Spielen im Schnitt { $average }: Du gewinnst immerhin zu { $win }.
why-no-surrender-ahead = Kein Grund aufzugeben: Die Hand ist im Schnitt im Plus und gewinnt zu { $win }.
averages = Im Schnitt, bei { $bet } Einsatz:
averages-move = <b>{ $move }: { $value }</b>
averages-chances = Sieg { $win }, Niederlage { $lose }
averages-seen = Auch die anderen offenen Karten zählen.
averages-short-of-chips = Hier stehen nur die Züge, für die die { -chips } reichten.
toast-hint-reason = 💡 Bester Zug: { $best }.

    { $reason }

    Ein Zug mit Tipp zählt nicht als richtig.
toast-hint-only-move = 💡 Es gibt nur einen Zug: { $best }.
button-why = Warum?
