# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Coaching

drill-title = 🎓 <b>Training</b> · { $game }
drill-about = Zehn Hände, ohne { -chips }. Was du falsch gespielt hast, kommt öfter dran.
drill-number = <b>Hand { $number } von { $hands }</b>
drill-hand = Du: { $hand }

    Dein Zug?
drill-score = Richtig: { $right } von { $hands }
puzzle-title = 🧩 <b>Tagesrätsel vom { $date }</b> · { $game }
puzzle-about = Zehn Hände, für alle dieselben, von leicht bis knifflig. Du hast einen Versuch.
puzzle-streak = 🔥 Tage in Folge: { $days }. Morgen gibt es ein neues Rätsel.
puzzle-others = { $count ->
    [0] Heute hat es noch niemand vor dir gelöst.
    *[other] Die anderen schaffen im Schnitt { $average } von { $hands }. Teilnahmen: { $count }.
    }
puzzle-boast = 🧩 Blackjack, Tagesrätsel vom { $date } – wie viele schaffst du?

chart-caption = 🧭 <b>{ $game }</b>: die Strategie für die Regeln dieses Tisches. Die Zeile ist deine Hand, die Spalte die Karte des Dealers. In einer weichen Hand zählt das Ass 11.
chart-dealer = Dealer
chart-hard = Harte Hände
chart-soft = Weiche Hände (Ass zählt 11)
chart-pairs = Paare
chart-doubled-hard = Nach Verdoppeln: hart
chart-doubled-soft = Nach Verdoppeln: weich
chart-letter-hit = K
chart-letter-stand = H
chart-letter-double = V
chart-letter-split = T
chart-letter-surrender = A
chart-note-otherwise = Geht Verdoppeln oder Aufgeben nicht: Karte.
chart-note-else-stand = Vh, Ah: Geht das nicht, dann halten.
chart-note-cards = H4: halten, aber ab vier Karten ziehen.
chart-note-any = Karte, wenn 6-7-8 oder 7-7-7 möglich ist.
chart-note-suited = Karte bei Chance auf 6-7-8/7-7-7 einer Farbe.
chart-note-spades = Karte bei Chance auf 6-7-8/7-7-7 in Pik.
chart-note-insurance = Versicherung und Even Money lohnen sich nicht.

words-command-chart = strategie, tabelle, strategietabelle
words-command-train = training, üben, ueben, uben
words-command-puzzle = rätsel, raetsel, ratsel, tagesrätsel, tagesraetsel, tagesratsel
command-chart = Strategietabelle
command-train = Training ohne { -chips }
command-puzzle = Tagesrätsel
button-chart = 🧭 Strategie
button-train = 🎓 Training
button-puzzle = 🧩 Tagesrätsel
button-train-again = Noch zehn
button-share-puzzle = Ergebnis teilen
button-drill = 🎓 { $kind } · { $game }
stats-costly = Deine teuersten Fehler machst du mit diesen Händen: { $kinds }. Mit den Buttons unten kannst du sie üben.
kind-hard = harte { $points }
kind-soft = weiche { $points }
kind-pair = Paar { $points }-{ $points }
