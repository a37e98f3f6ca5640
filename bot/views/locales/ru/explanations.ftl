## Explanations. With its heading and its remark, each fits six lines of 36 columns.

hand-name-against = { $hand } против { $up }
hand-name-up = { $points ->
    [1] туза
   *[other] { $points }
  }
hand-name-pair = Пара { $points ->
    [1] тузов
    [2] двоек
    [3] троек
    [4] четвёрок
    [5] пятёрок
    [6] шестёрок
    [7] семёрок
    [8] восьмёрок
   *[9] девяток
  }
hand-name-soft = Мягкие { $total }
hand-name-long = { $hand } ({ $cards } { $cards ->
    [few] карты
   *[other] карт
  })
hand-name-blackjack = Блэкджек
hand-name-doubled = { $matchup } после удвоения
hand-name-split = { $matchup } после разделения
up-with-points = { $points ->
    [1] С тузом
    [2] С двойкой
    [3] С тройкой
    [4] С четвёркой
    [5] С пятёркой
    [6] С шестёркой
    [7] С семёркой
    [8] С восьмёркой
    [9] С девяткой
   *[10] С десяткой
  }
kind-doubled = { $points } после удвоения
kind-insurance = страховка

explanation = { $matchup }: <b>{ $best }</b>.
why-move = «{ $move }»
why-move-again = снова «{ $move }»
why-mistake = ⚠️ { $matchup }:
    лучше { $better }, а не { $made }.
why-mistake-insured = ⚠️ Страховка невыгодна:
    лучше { $better }.
why-mistake-even-money = ⚠️ Равные деньги невыгодны:
    лучше { $better }.
why-close = «{ $move }» — почти то же.
why-just-as-good = «{ $move }» — тоже верно.
why-close-slip = «{ $move }» — лишь чуть хуже.
why-slip = «{ $move }» — неточность.
why-blunder = «{ $move }» — грубая ошибка.

why-insurance = Страховка платит { $pays }:1 и окупалась бы при шансе блэкджека от { $needed }. А у дилера он только { $blackjack }.
why-even-money = В { $win } раздач блэкджека у дилера нет, и вам заплатят 3:2. В среднем это больше, чем верные 1:1.
why-stand-dealer-busts = { $up } дилер перебирает в { $dealer } раздач. Пусть рискует он: вам карта даст перебор в { $bust }.
why-stand-lesser-evil = Рука слабая, но карта даст перебор в { $bust } случаев. Лучше ждать перебора дилера: это { $dealer }.
why-stand-made-hand = Карта даст перебор в { $bust } случаев. А без неё вас ждёт выигрыш или ничья в { $holds } раздач.
why-stand-soft = Карта скорее испортит руку: с ней вы проиграете в { $theirs } раздач, без неё — в { $ours }.
why-stand-doubled = Карта стоит ещё одной ставки и не окупит её: выигрыш в { $win } раздач, проигрыш в { $lose }.
why-hit-cannot-bust = Одной картой не перебрать. С ней вы выиграете в { $ours } раздач, без неё — в { $theirs }.
why-hit-dealer-strong = { $up } дилер обычно наберёт больше. Без карты проигрыш в { $theirs } раздач, с ней — в { $ours }.
why-hit-dealer-holds = Дилер перебирает не так уж часто. Без карты вы проиграете в { $theirs } раздач, с ней — в { $ours }.
why-hit-soft = { $total } тут мало, а перебор не грозит. С картой выигрыш в { $ours } раздач, без неё — в { $theirs }.
why-bonus = Решает бонус: в { $bonus } раздач вы соберёте 21 с повышенной выплатой. Ради неё и стоит брать.
why-jackpot = Ещё одна семёрка той же масти заплатит 50:1. Шанс всего { $bonus }, но он решает дело.
why-double-one-card = Перевес ваш: выигрыш в { $win } раздач, проигрыш в { $lose }. Самое время поднять ставку.
why-double-dealer-busts = { $up } дилер перебирает в { $dealer } раздач, а вам перебор не грозит. Поднимайте ставку.
why-double-again-later = Решает второе удвоение: в { $again } случаев придёт карта, с которой выгодно удвоить ещё раз.
why-double-rescue-later = В { $good } случаев карта даст от 18 до 21, а с плохой можно сдаться и спасти половину.
why-double-to-draw = Карту дадут только за удвоение, но с ней выигрыш в { $ours } раздач, а без неё — в { $theirs }.
why-no-double-no-edge = Перевеса нет: удвоив, вы выиграете в { $win } раздач, а проиграете в { $lose }. Ставку поднимать незачем.
why-no-double-weak-card = Одна карта даст от 18 до 21 лишь в { $good } случаев. Чтобы удваивать, этого здесь мало.
why-no-double-keep-drawing = Одной карты может не хватить. С добором выигрыш в { $ours } раздач, с удвоением — в { $theirs }.
why-no-raise-blackjack = В { $blackjack } раздач у дилера окажется блэкджек и заберёт обе ставки. Не добавляйте вторую.
why-split-aces = Вместе тузы — всего 12. А порознь каждый начинает с 11 и в { $ten } случаев сразу даёт 21.
why-split-better-start = Вместе это { $total } и выигрыш в { $theirs } раздач. Порознь у каждой руки шанс выше: { $ours }.
why-split-dealer-busts = { $up } дилер перебирает в { $dealer } раздач. Две руки возьмут с него больше, чем одна.
why-split-two-stakes = Каждая рука выиграет в { $win } раздач, а проиграет в { $lose }. Две такие принесут больше одной.
why-split-loses-less = Так потери меньше: вместе проигрыш в { $theirs } раздач, порознь у каждой руки — в { $ours }.
why-no-split-good-hand = Не ломайте руку: с { $total } проигрыш в { $ours } раздач, а у каждой из двух новых — в { $theirs }.
why-no-split-weak-hands = Из пары выйдут две слабые руки, и каждая проиграет свою ставку в { $lose } раздач.
why-hit-seventeen = С 17 вы выиграете, только если дилер переберёт: это { $theirs }. С картой шанс выше: { $ours }.
why-bonus-not-double = Решает бонус: добирая, вы получите его в { $bonus } раздач. Удвоение этому помешает.
why-double-good-card = В { $good } случаев одна карта даёт от 18 до 21. В среднем рука в плюсе: поднимайте ставку.
why-split-then-double = Каждая рука выиграет в { $win } раздач, а с удачной второй картой её ещё и удваивают.
why-surrender = При лучшей игре проигрыш в { $lose } раздач, а выигрыш в { $win }. Дешевле отдать полставки.
why-surrender-early = У дилера ещё может быть блэкджек ({ $blackjack }), и всего вы проиграете в { $lose } раздач. Полставки — дешевле.
why-surrender-doubled = Доиграв, вы проиграете в { $lose } раздач. Дешевле отдать половину удвоенной ставки.
why-no-surrender = Сдавшись, вы теряете 50 из 100, а играя — в среднем { $average }: шанс выиграть всё-таки { $win }.
why-no-surrender-ahead = Сдаваться незачем: в среднем эта рука в плюсе, а шанс выиграть — { $win }.

averages = Средний итог при ставке { $bet }:
averages-move = <b>{ $move }: { $value }</b>
averages-chances = выигрыш { $win }, проигрыш { $lose }
averages-seen = Учтены и другие карты на столе.
averages-short-of-chips = Здесь только ходы, на которые хватало { -chips(form: "genitive") }.
toast-hint-reason = 💡 Лучший ход: { $best }.

    { $reason }

    Ход с подсказкой не засчитается как верный.
toast-hint-only-move = 💡 Ход только один: { $best }.
button-why = Почему?
