# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hint-usage = Schreib deine Hand und die Karte des Dealers, und ich sage dir, wie du sie spielst und warum:
    <code>/hint 16 gegen 10</code>
    <code>/hint A7 gegen 9</code>
    <code>/hint 8 8 gegen Ass</code>
    <code>/hint 12 gegen 7 verdoppelt</code>
hint-not-understood = Diese Hand konnte ich nicht lesen. Ich brauche eine Summe von 4 bis 20 oder die Karten selbst, dann eine Karte des Dealers, von 2 bis Ass.
hint-bust = Das ist über 21: überkauft, es gibt keinen Zug mehr.
hint-21 = 21 braucht keinen Zug: Die Hand hält von selbst. Und die Versicherung lohnt sich nicht.
hint-no-choice = Nach den Regeln dieses Tisches hat so eine Hand keine Wahl: Sie hält von selbst.
hint-game = <i>{ $game }</i>
hint-own-hand = 💡 So eine Hand spielst du gerade. Ein Zug mit Tipp zählt nicht als richtig.
why-nothing = Noch gibt es nichts zu erklären. Mach einen Zug oder frag nach einer Hand: „16 gegen 10“.
refusal-own-hand = So eine Hand spielst du gerade, und dort sind Tipps aus. Frag nach deinem Zug.
refusal-puzzle-hint = Diese Hand ist in deinem Tagesrätsel, und dort gibt es keine Tipps. Antworte, dann erkläre ich sie.
glossary-title = 📚 <b>Glossar</b>

    Wähle ein Wort oder frag einfach: „Was heißt teilen?“
term-here = <i>{ $game }, an diesem Tisch:</i>
term-not-here = Diesen Zug gibt es hier nicht.
term-no-bonuses = Boni für 21 gibt es hier nicht.
term-blackjack = Ein <b>Blackjack</b> ist 21 mit den ersten zwei Karten: ein Ass und eine Karte mit 10 Punkten. Er zahlt 3:2. So heißt auch das Spiel: Du brauchst mehr als der Dealer, aber nicht über 21.
term-hit = Mit <b>„Karte“</b> (Hit) ziehst du eine Karte. Du darfst beliebig oft ziehen, doch über 21 hast du überkauft und verlierst.
term-stand = Mit <b>„Halten“</b> (Stand) ziehst du nicht mehr. Dann spielt der Dealer, und die Summen werden verglichen.
term-double = <b>„Verdoppeln“</b> setzt noch einmal so viel, für genau eine Karte. Meist spielt man so 10 und 11.
term-redouble = <b>Erneut verdoppeln</b> heißt, eine schon verdoppelte Hand zu verdoppeln: wieder der doppelte Einsatz, für noch eine Karte.
term-split = <b>„Teilen“</b> (Split) macht aus einem Paar gleichwertiger Karten zwei Hände mit je eigenem Einsatz. Asse und Achten teilt man meist, Zehnen und Fünfen nie.
term-surrender = <b>„Aufgeben“</b> beendet die Hand und gibt den halben Einsatz zurück. Es lohnt nur mit den schlechtesten Händen, etwa 16 gegen Ass.
term-insurance = Die <b>Versicherung</b> ist eine Nebenwette darauf, dass das Ass des Dealers ein Blackjack wird. Im Schnitt verliert sie, also lehn ab.
term-even-money = <b>„Even Money“</b> zahlt einen Blackjack gegen ein Ass sofort 1:1, statt 3:2 mit dem Risiko eines Gleichstands. Im Schnitt ist Ablehnen besser.
term-soft = In einer <b>weichen Hand</b> zählt ein Ass 11: A und 6 sind 7/17. Eine Karte kann sie nicht überkaufen, denn das Ass wird zur 1. Alle anderen Hände sind <b>hart</b>.
term-bust = <b>Überkauft</b> ist eine Summe über 21. Du verlierst dann sofort, auch wenn der Dealer später überkauft.
term-push = Bei <b>Gleichstand</b> (Push) habt ihr dieselbe Summe. Der Einsatz kommt zurück.
term-box = Eine <b>Box</b> ist ein Feld für den Einsatz. Jede bekommt eigene Karten, und du darfst mehrere belegen: <code>/bet 100 50</code>.
term-dealer = Der <b>Dealer</b> spielt für das Haus, nach allen anderen, mit einer offenen Karte. Er hat keine Wahl und zieht nach fester Regel.
term-bonus = Ein <b>Bonus für 21</b> ist eine höhere Auszahlung in den spanischen Spielen: für fünf oder mehr Karten, für 6-7-8 und 7-7-7. Der <b>Tagesbonus</b> sind geschenkte { -chips }: /bonus.
term-accuracy = Die <b>Genauigkeit</b> ist der Anteil deiner richtigen Züge am Tisch. Glück, Einsatzhöhe und Training spielen keine Rolle. Ein Zug mit Tipp zählt nicht als richtig.
button-term = 📚 Glossar
button-term-blackjack = Blackjack
button-term-hit = Ziehen
button-term-stand = Halten
button-term-double = Verdoppeln
button-term-redouble = Erneut verdoppeln
button-term-split = Teilen
button-term-surrender = Aufgeben
button-term-insurance = Versicherung
button-term-even-money = Even Money
button-term-soft = Weiche Hand
button-term-bust = Überkaufen
button-term-push = Gleichstand
button-term-box = Box
button-term-dealer = Dealer
button-term-bonus = Bonus für 21
button-term-accuracy = Genauigkeit
words-ask-against = gegen
words-ask-dealer = dealer*, geber
words-ask-own = ich, meine
words-ask-soft = weich*
words-ask-pair = paar, zwei
words-ask-cards = karten
words-ask-doubled = verdoppelt*, nach dem verdoppeln
words-ask-split = geteilt*, nach dem teilen
words-ask-suited = gleiche farbe, einer farbe
words-ask-not-cards = a
words-ask-why = warum, wieso, weshalb
words-ask-meaning = was, wer, wie, wann, heißt, bedeutet, erklär*
words-ask-numbers = zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig
words-ask-ranks = ass asse, zweien, dreien, vieren, fünfen, sechsen, siebenen, achten, neunen, zehnen bild, bube*, dame*, könig*
words-term-blackjack = blackjack*
words-term-hit = ziehen, karte
words-term-stand = halten, stehen
words-term-double = verdopp*
words-term-redouble = erneut verdopp*, nochmal verdopp*
words-term-split = teil*, paar*
words-term-surrender = aufgeb*
words-term-insurance = versicher*
words-term-even-money = even money
words-term-soft = weich*, hart*
words-term-bust = überkauf*
words-term-push = gleichstand, unentschieden
words-term-box = box, boxen
words-term-dealer = dealer*, geber
words-term-bonus = bonus, boni
words-term-accuracy = genauigkeit
