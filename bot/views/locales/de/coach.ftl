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

drill-topic = Thema: { $topic }
review-title = 🔁 <b>Deine Fehler</b> · { $game }
review-about = Hier lagst du schon einmal falsch. Mit jeder richtigen Antwort kommt eine Hand seltener wieder.
review-left = { $count ->
    [0] Für heute ist alles wiederholt.
   *[other] Noch fällig: { $count }.
  }
review-nothing = Nichts ist fällig. Eine Hand, die du am Tisch oder im Training falsch spielst, taucht hier auf.
drill-right = ✅ Richtig. { $matchup }: { $move }.
quiz-split = Du hast geteilt; das ist eine Hand.
quiz-doubled = Du hast verdoppelt, die Karte liegt.
quiz-insurance = Ein Ass liegt: erst die Versicherung.
quiz-short-of-chips = Für einen zweiten Einsatz fehlen { -chips }.
quiz-house-rules = Hausregeln: { $rules }.
quiz-mistakes-return = Die Fehler wiederholen wir noch.
quiz-over = Die Fragen sind vorbei, und am Tisch hat dieses Wort nichts getan.
quiz-not-a-move = Gerade ist eine Frage offen, und diesen Zug gibt es darin nicht. Wähle unten eine Antwort oder geh zum Tisch.
quiz-no-hints = Hier gibt es keine Tipps: Antworte und drück dann „Warum?“.
quiz-none = Gerade ist keine Frage offen.
quiz-gone = Diese Frage gibt es nicht mehr. Du kannst ein neues Training beginnen.
refusal-no-such-drill = Dieses Spiel oder Thema gibt es nicht. Die Themen stehen in /learn unter „Training“.
refusal-puzzle-closed = Jenes Rätsel ist geschlossen. Hier ist das heutige.
puzzle-streak-late = 🔥 Tage in Folge: { $days }. Das nächste Rätsel wartet schon.
day-card-title = 🧩 <b>Rätsel { $date }</b> · { $game }
day-card-empty = Hier hat es heute noch niemand gelöst. Zehn Hände, ein Versuch.
day-card-unsolved = das Rätsel steht noch aus
day-card-streak = 🔥{ $days }
day-card-place = 🏆 Platz { $place }
day-card-more = …und weitere
themes-about = Zehn Hände, ohne { -chips }. Was üben wir?
theme-pairs = Paare
theme-soft = Weiche Hände
theme-long = Lange Hände
theme-split = Nach dem Teilen
theme-insurance = Versicherung
theme-surrender = Wann aufgeben
theme-doubled = Schon verdoppelt
theme-bonus = Bonusjagd
mastery-caption = 📈 <b>{ $game }</b>: dein Stand, am Tisch und im Training.
    ✓ Gemeisterte Hände: { $mastered }. Dazu gehören zwei richtige Züge in Folge.
    ! Mit Fehler: { $missed }.
mastery-missed = Fehler bei: { $kinds }.
mastery-note-mastered = gemeistert
mastery-note-begun = einmal richtig
mastery-note-missed = Fehler
mastery-note-unmet = noch nie
chart-text-title = 🧭 <b>{ $game }</b>: die Strategie in Worten. Erst deine Hand, dann der Zug gegen die Karte des Dealers.
chart-text-against = gegen { $up } { $advice }
chart-text-else = sonst { $advice }
chart-text-always = immer { $advice }
chart-text-else-stand = geht das nicht, „Halten“
chart-text-cards = ab { $cards } Karten „Karte“
chart-text-any = für 6-7-8 oder 7-7-7 „Karte“
chart-text-suited = für 6-7-8 oder 7-7-7 in einer Farbe „Karte“
chart-text-spades = für 6-7-8 oder 7-7-7 in Pik „Karte“
chart-text-otherwise = Kannst du nicht verdoppeln oder aufgeben und steht nichts anderes da, nimm eine Karte.
words-chart-text = text, worte, worten
command-learn = Lektionen und deine Fehler
command-hint = wie man eine Hand spielt: 16 gegen 10
command-term = die Begriffe des Spiels
words-command-learn = lernen
words-command-lessons = lektionen, lektion, kurs
words-command-review = fehler, meine fehler
words-command-why = erkläre, erklär
words-command-term = glossar, begriffe
button-learn = 🎓 Lernen
button-review = 🔁 Fehler wiederholen: { $count }
button-train-mixed = Von allem etwas
button-themes = Anderes Thema
button-mastery = 📈 Mein Stand
button-chart-text = Dasselbe in Worten
button-solve-puzzle = 🧩 Rätsel lösen
button-practise = Das üben
button-back-to-quiz = Weitermachen ›
