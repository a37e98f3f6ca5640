# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hand-name-against = { $hand } проти { $up }
hand-name-up = { $points ->
    [1] туза
   *[other] { $points }
  }
hand-name-pair = Пара { $points ->
    [1] тузів
    [2] двійок
    [3] трійок
    [4] четвірок
    [5] п’ятірок
    [6] шісток
    [7] сімок
    [8] вісімок
   *[9] дев’яток
  }
hand-name-soft = М’які { $total }
hand-name-long = { $hand } ({ $cards } { $cards ->
    [few] карти
   *[other] карт
  })
hand-name-blackjack = Блекджек
hand-name-doubled = { $matchup } після подвоєння
hand-name-split = { $matchup } після розділення
up-with-points = { $points ->
    [1] З тузом
    [2] З двійкою
    [3] З трійкою
    [4] З четвіркою
    [5] З п’ятіркою
    [6] З шісткою
    [7] З сімкою
    [8] З вісімкою
    [9] З дев’яткою
   *[10] З десяткою
  }
kind-doubled = { $points } після подвоєння
kind-insurance = страховка
explanation = { $matchup }: <b>{ $best }</b>.
why-move = «{ $move }»
why-move-again = знову «{ $move }»
why-mistake = ⚠️ { $matchup }:
    краще { $better }, а не { $made }.
why-mistake-insured = ⚠️ Страховка невигідна:
    краще { $better }.
why-mistake-even-money = ⚠️ Рівні гроші невигідні:
    краще { $better }.
why-close = «{ $move }» — майже те саме.
why-just-as-good = «{ $move }» — теж правильно.
why-close-slip = «{ $move }» — лише трохи гірше.
why-slip = «{ $move }» — неточність.
why-blunder = «{ $move }» — груба помилка.
why-insurance = Страховка платить { $pays }:1 і окупалася б за шансу блекджека від { $needed }. А в дилера він лише { $blackjack }.
why-even-money = У { $win } роздач блекджека в дилера немає, і вам заплатять 3:2. У середньому це більше за певні 1:1.
why-stand-dealer-busts = { $up } дилер перебирає в { $dealer } роздач. Хай ризикує він: вам карта дасть перебір у { $bust }.
why-stand-lesser-evil = Рука слабка, але карта дасть перебір у { $bust }. Краще чекати на перебір дилера: це { $dealer }.
why-stand-made-hand = Карта дасть перебір у { $bust } випадків. А без неї буде виграш або нічия в { $holds } роздач.
why-stand-soft = Карта радше зіпсує руку: з нею ви програєте в { $theirs } роздач, без неї — у { $ours }.
why-stand-doubled = Карта коштує ще однієї ставки й не окупить її: виграш у { $win } роздач, програш у { $lose }.
why-hit-cannot-bust = Однією картою не перебрати. З нею ви виграєте в { $ours } роздач, без неї — у { $theirs }.
why-hit-dealer-strong = { $up } дилер зазвичай набере більше. Без карти програш у { $theirs } роздач, з нею — у { $ours }.
why-hit-dealer-holds = Дилер перебирає не так і часто. Без карти ви програєте в { $theirs } роздач, з нею — у { $ours }.
why-hit-soft = { $total } тут мало, а перебору не буде. З картою виграш у { $ours } роздач, без неї — у { $theirs }.
why-bonus = Вирішує бонус: у { $bonus } роздач ви зберете 21 з підвищеною виплатою. Заради неї й беруть.
why-jackpot = Ще одна сімка тієї ж масті заплатить 50:1. Шанс лише { $bonus }, але він усе вирішує.
why-double-one-card = Перевага ваша: виграш у { $win } роздач, програш у { $lose }. Саме час підняти ставку.
why-double-dealer-busts = { $up } дилер перебирає в { $dealer } роздач, а вам перебір не загрожує. Піднімайте ставку.
why-double-again-later = Вирішує друге подвоєння: у { $again } випадків прийде карта, з якою вигідно подвоїти ще раз.
why-double-rescue-later = У { $good } випадків карта дасть від 18 до 21, а з поганою можна здатися й урятувати половину.
why-double-to-draw = Карту дадуть лише за подвоєння, але з нею виграш у { $ours } роздач, а без неї — у { $theirs }.
why-no-double-no-edge = Переваги немає: подвоївши, ви виграєте в { $win } роздач, а програєте в { $lose }.
why-no-double-weak-card = Одна карта дасть від 18 до 21 лише в { $good } випадків. Щоб подвоювати, цього тут мало.
why-no-double-keep-drawing = Однієї карти може не вистачити. З добором виграш у { $ours } роздач, з подвоєнням — у { $theirs }.
why-no-raise-blackjack = У { $blackjack } роздач у дилера буде блекджек, і він забере обидві ставки. Не додавайте другу.
why-split-aces = Разом тузи — лише 12. А нарізно кожен починає з 11 і в { $ten } випадків одразу дає 21.
why-split-better-start = Разом це { $total } і виграш у { $theirs } роздач. Нарізно в кожної руки шанс вищий: { $ours }.
why-split-dealer-busts = { $up } дилер перебирає в { $dealer } роздач. Дві руки візьмуть з нього більше, ніж одна.
why-split-two-stakes = Кожна рука виграє в { $win } роздач, а програє в { $lose }. Дві такі дадуть більше за одну.
why-split-loses-less = Так втрати менші: разом програш у { $theirs } роздач, нарізно в кожної руки — у { $ours }.
why-no-split-good-hand = Не ламайте руку: з { $total } програш у { $ours } роздач, а в кожної з двох нових — у { $theirs }.
why-no-split-weak-hands = З пари вийдуть дві слабкі руки, і кожна програє свою ставку в { $lose } роздач.
why-hit-seventeen = З 17 ви виграєте, лише якщо дилер перебере: це { $theirs }. З картою шанс вищий: { $ours }.
why-bonus-not-double = Вирішує бонус: добираючи, ви отримаєте його в { $bonus } роздач. Подвоєння цьому завадить.
why-double-good-card = У { $good } випадків одна карта дає від 18 до 21. Рука в плюсі: піднімайте ставку.
why-split-then-double = Кожна рука виграє в { $win } роздач, а з вдалою другою картою її ще й подвоюють.
why-surrender = За найкращої гри програш у { $lose } роздач, а виграш у { $win }. Дешевше віддати пів ставки.
why-surrender-early = У дилера ще може бути блекджек ({ $blackjack }), і загалом ви програєте в { $lose }. Пів ставки — дешевше.
why-surrender-doubled = Догравши, ви програєте в { $lose } роздач. Дешевше віддати половину подвоєної ставки.
why-no-surrender = Здавшись, ви втрачаєте 50 зі 100, а граючи — у середньому { $average }: шанс виграти все ж { $win }.
why-no-surrender-ahead = Здаватися нема чого: у середньому ця рука в плюсі, а шанс виграти — { $win }.
averages = Середній підсумок за ставки { $bet }:
averages-move = <b>{ $move }: { $value }</b>
averages-chances = виграш { $win }, програш { $lose }
averages-seen = Враховано й інші карти на столі.
averages-short-of-chips = Тут лише ходи, на які вистачало { -chips(form: "genitive") }.
toast-hint-reason = 💡 Найкращий хід: { $best }.

    { $reason }

    Хід з підказкою не зарахується як правильний.
toast-hint-only-move = 💡 Хід лише один: { $best }.
button-why = Чому?
