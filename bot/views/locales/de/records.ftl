# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Genauigkeit</b> · { $board } · { $period }
top-title-net = 🏆 <b>Gewinn</b> · { $board } · { $period }
top-title-rich = 💰 <b>Die Reichsten</b> · { $board }
top-skill = Präzision
top-net = Gewinn
top-chat = Dieser Chat
top-all = Alle
top-week = Woche
top-ever = Gesamt
top-last = Vorwoche
top-rich = Reichste
top-empty = Hier steht noch niemand.
top-unplaced = ▫️ { $name } · Züge: { $count } von { $needed }
top-best-skill = 👑 Vorn nach Genauigkeit: { $names }
top-best-net = 👑 Vorn nach Gewinn: { $names }
top-own = { $name }, dein Platz: <b>{ $place }</b> · { $net }
top-unranked = { $name }, spiel eine Runde, um in die Liste zu kommen.
top-needs = { $name }, so viele Züge fehlen dir noch für die Liste: { $count }.
top-note-skill = <i>Genauigkeit ist der Anteil richtiger Züge ohne Tipp. Einsätze und Glück zählen nicht.</i>
top-note-net = <i>Es zählt nur das Spiel am Tisch, ohne Tagesbonus und Turniere.</i>
top-note-rich = <i>Unter allen, die in den letzten 30 Tagen da waren.</i>
top-unlisted = In der weltweiten Liste bist du ausgeblendet.
button-top-hide = Mich ausblenden
button-top-show = Mich anzeigen

no-rounds = Noch keine Runde gespielt.
title-0 = Neuling
title-1 = Talent
title-2 = Stammgast
title-3 = Profi
title-4 = Koryphäe
title-5 = Champion
title-6 = Legende
title-reached = 🎖 Neuer Rang: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = Bis zum Rang „{ $title }“:
    • richtige Züge: { $right } von { $needed }
    • Genauigkeit der letzten { $recent } Züge: { $percent }%, nötig sind { $wanted }%
stats-accuracy = 🎯 <b>Genauigkeit: { $percent }</b> · Züge: { $count }
stats-hinted = Mit Tipp, daher nicht als richtig gezählt: { $count }
stats-no-moves = Noch keine Züge.
stats-never-played = { $name } hat noch keine Runde gespielt.
stats-hidden = { $name }: Die Statistik ist verborgen.
stats-week = Woche ab { $monday }: { $percent } · Züge: { $count }
stats-tournaments = 🏆 Turniere: { $played } · beendet: { $finished } · Pokale: { $trophies }
stats-game-brief = <b>{ $game }</b> · Runden: { $rounds } · Bilanz: { $net }
stats-game = <b>{ $game }</b>
    Runden: { $rounds } · Bilanz: { $net }
    Gewonnen: { $wins } · unentschieden: { $pushes } · verloren: { $losses }
    Blackjacks: { $blackjacks } · Boni: { $bonuses }
    Höchster Gewinn: { $best }
    Längste Siegesserie: { $streak }
stats-mistakes = Durch Fehler im Schnitt verloren: { $cost }
graph-title = Guthaben: { $balance }
graph-caption = 📈 { $name }: das Guthaben nach jeder Runde. Gezeigte Runden: { $rounds }.

achievements-title = 🏅 <b>Erfolge</b> · { $name } · { $earned } von { $total }
achievements-anywhere = In jedem Spiel
achievement-unlocked = Erfolg: { $name }
achievement-blackjack = Blackjacks: { $count }
achievement-four-hands = Vier Hände in einer Box
achievement-redouble = Mehrfach verdoppelt und gewonnen
achievement-five-cards = Bonus für 21 mit fünf Karten
achievement-six-cards = Bonus für 21 mit sechs Karten
achievement-seven-cards = Bonus für 21 mit sieben Karten
achievement-mixed-678 = Bonus für 6-7-8
achievement-suited-678 = Bonus für 6-7-8 in einer Farbe
achievement-mixed-777 = Bonus für 7-7-7
achievement-suited-777 = Bonus für 7-7-7 in einer Farbe
achievement-super-777 = Superbonus 50:1
achievement-five-wins = Siege in Folge: { $count }
achievement-veteran = Runden in einem Spiel: { $count }
achievement-week-streak = Tagesboni in Folge: { $count }
achievement-double-won = Verdoppelt und gewonnen
achievement-split-won = Geteilt und jede Hand gewonnen
achievement-right-run = Richtige Züge in Folge: { $count }
achievement-puzzle-streak = Tagesrätsel in Folge: { $count }
achievement-perfect-puzzles = Fehlerfreie Tagesrätsel: { $count }
achievement-finisher = Turniere zu Ende gespielt: { $count }
achievement-trophies = Pokale: { $count }

words-top-chat = chat, gruppe, dieser chat
words-top-all = alle, alle spieler, weltweit
words-top-week = woche, diese woche
words-top-last = vorwoche, letzte, letzte woche
words-top-ever = gesamt, insgesamt, ewig, ewige
words-top-rich = reich, reichste, die reichsten
words-top-hide = verbergen, verstecken, ausblenden
words-top-show = zeigen, anzeigen, einblenden
words-top-skill = genauigkeit, präzision, praezision, prazision
words-top-net = gewinn, gewinne
