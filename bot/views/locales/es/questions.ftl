# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hint-usage = Escribe tu mano y la carta del crupier, y te diré cómo jugarla y por qué:
    <code>/hint 16 contra 10</code>
    <code>/hint A7 contra 9</code>
    <code>/hint 8 8 contra as</code>
    <code>/hint 12 contra 7 tras doblar</code>
hint-not-understood = No entendí esa mano. Hace falta una suma de 4 a 20 o las cartas, y luego una carta del crupier, del 2 al as.
hint-bust = Eso supera 21: te pasaste y no queda jugada.
hint-21 = Con 21 no hay que jugar: la mano se planta sola. Y rechaza el seguro, que no compensa.
hint-no-choice = Con las reglas de esta mesa, esa mano no tiene elección: se planta sola.
hint-game = <i>{ $game }</i>
hint-own-hand = 💡 Estás jugando una mano así. Una jugada con pista no cuenta como acierto.
why-nothing = Aún no hay nada que explicar. Haz una jugada o pregunta por una mano: «16 contra 10».
refusal-own-hand = Estás jugando una mano así, y allí no hay pistas. Pregunta después de jugar.
refusal-puzzle-hint = Esa mano está en tu reto del día, que no tiene pistas. Responde y te la explico.
glossary-title = 📚 <b>Glosario</b>

    Elige una palabra o pregunta: «¿qué es separar?»
term-here = <i>{ $game }, en esta mesa:</i>
term-not-here = Aquí no existe esa jugada.
term-no-bonuses = Aquí no hay bonos por 21.
term-blackjack = Un <b>blackjack</b> es 21 con las dos primeras cartas: un as y una carta de 10 puntos. Paga 3:2. También es el nombre del juego: hay que sumar más que el crupier sin superar 21.
term-hit = Con <b>«Carta»</b> pides una carta. Puedes pedir cuantas quieras, pero con más de 21 te pasas y pierdes.
term-stand = <b>«Plantarse»</b> es no pedir más cartas. Luego juega el crupier y se comparan las sumas.
term-double = <b>«Doblar»</b> apuesta otro tanto, por una sola carta. Así se suelen jugar 10 y 11.
term-redouble = <b>Redoblar</b> es doblar una mano ya doblada: la apuesta se duplica otra vez, por una carta más.
term-split = <b>«Separar»</b> (split) convierte un par, dos cartas de igual valor, en dos manos, cada una con su apuesta. Ases y ochos se suelen separar; dieces y cincos, nunca.
term-surrender = <b>«Rendirse»</b> termina la mano y devuelve media apuesta. Solo compensa con las peores manos, como 16 contra as.
term-insurance = El <b>seguro</b> es una apuesta aparte a que el as del crupier haga blackjack. De media pierde, así que recházalo.
term-even-money = <b>«Cobrar 1:1»</b> paga al instante un blackjack contra un as, en vez de 3:2 con riesgo de empate. De media es mejor rechazarlo.
term-soft = En una <b>mano suave</b> un as vale 11: A y 6 son 7/17. Con una carta no puedes pasarte, pues el as pasa a valer 1. Las demás manos son <b>duras</b>.
term-bust = <b>Pasarse</b> es superar 21. Pierdes al instante, aunque luego se pase el crupier.
term-push = Hay <b>empate</b> cuando tú y el crupier sumáis lo mismo. La apuesta se devuelve.
term-box = Una <b>casilla</b> es un lugar para apostar. Cada una recibe sus cartas y puedes ocupar varias: <code>/bet 100 50</code>.
term-dealer = El <b>crupier</b> juega por la casa, después de todos, con una carta a la vista. No elige: pide según una regla fija.
term-bonus = Un <b>bono por 21</b> es un pago mayor en los juegos españoles: por cinco cartas o más, por 6-7-8 y por 7-7-7. El <b>bono diario</b> son { -chips } gratis: /bonus.
term-accuracy = La <b>precisión</b> es la parte de tus jugadas en la mesa que fueron correctas. No influyen la suerte, la apuesta ni la práctica. Una jugada con pista no cuenta como acierto.
button-term = 📚 Glosario
button-term-blackjack = Blackjack
button-term-hit = Pedir carta
button-term-stand = Plantarse
button-term-double = Doblar
button-term-redouble = Redoblar
button-term-split = Separar
button-term-surrender = Rendirse
button-term-insurance = Seguro
button-term-even-money = Cobrar 1:1
button-term-soft = Mano suave
button-term-bust = Pasarse
button-term-push = Empate
button-term-box = Casilla
button-term-dealer = Crupier
button-term-bonus = Bono por 21
button-term-accuracy = Precisión
words-ask-against = contra
words-ask-dealer = crupier*
words-ask-own = tengo, yo, mis
words-ask-soft = suave*, bland*
words-ask-pair = par, pareja, dos
words-ask-cards = cartas
words-ask-doubled = tras doblar, después de doblar, doblad*
words-ask-split = tras separar, después de separar, separad*
words-ask-suited = mismo palo
words-ask-not-cards = a
words-ask-why = por qué, por que, porqué
words-ask-meaning = qué, que, quién, cómo, cuándo, significa, explica*
words-ask-numbers = dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis dieciseis, diecisiete, dieciocho, diecinueve, veinte
words-ask-ranks = as ases, doses, treses, cuatros, cincos, seises, sietes, ochos, nueves, dieces figura*, jota*, reina* dama*, rey reyes
words-term-blackjack = blackjack*
words-term-hit = pedir, carta
words-term-stand = plant*
words-term-double = dobl*
words-term-redouble = redobl*, doblar otra vez
words-term-split = separ*, divid*
words-term-surrender = rendi*
words-term-insurance = seguro
words-term-even-money = cobrar 1
words-term-soft = suave*, bland*, dura, duro
words-term-bust = pasarse
words-term-push = empat*
words-term-box = casilla*
words-term-dealer = crupier*
words-term-bonus = bono*
words-term-accuracy = precisión, precision
