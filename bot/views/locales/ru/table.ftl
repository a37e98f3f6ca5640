## The table

table-title = 🃏 <b>{ $game }</b> · №{ $number }
table-closed = Сейчас никто не играет.
evening-title = 🃏 <b>Итоги игры</b> · раздач: { $rounds }
evening-best = ⭐️ Лучшая рука — { $name }:
    { $hand }, { $net }
evening-hardest = 🧠 Лучший трудный ход — { $name }:
    { $matchup }: { $move }.
evening-worst = 💸 Ошибка дороже всех — { $name }:
    { $mistake }
dealer = Дилер:
dealer-blackjack = блэкджек
dealer-bust = { $total }, перебор
hand-bust = перебор
hand-surrendered = отказ
hand-blackjack = блэкджек
hand-stake = ставка { $amount }
insured = 🛡 Страховка: { $amount }
insurance-offer = У дилера туз. Страховка стоит
    полставки и платит { $odds }.
even-money-offer = «Равные деньги» — сразу 1:1.
balance-line = Баланс: { $balance }
bet-prompt = Сделайте ставку: от { $min } до { $max }.
group-bet-prompt = 🪙 <b>Делайте ставки:</b> от { $min } до { $max }
your-bet = Ставка: <b>{ $bets }</b>
all-in-question = Идём ва-банк? Ставка: <b>{ $chips }</b>.
maximum-question = Весь баланс поставить нельзя: максимум за этим столом — <b>{ $chips }</b>. Ставим столько?
next-game = Дальше — <b>{ $game }</b>
    { $seal }
next-round = Следующая раздача: { $seal }
box-heading = <i>Бокс { $number }</i>
box-number = бокс{"\u00A0"}{ $number }
hand-number = рука{"\u00A0"}{ $number }
round-number = №{ $number }
queue = 🙋 Очередь: { $names }
and-more = { $names } и ещё { $count }
deal-at = ⏳ Раздача { $when }
notice-returned = ↩️ { $names }: ставка возвращена,
    потому что пропадала связь.
notice-closed = ↩️ { $names }: ставка снята,
    потому что стол закрылся.
notice-removed = ↩️ { $names }: ставка снята,
    играть здесь вам сейчас нельзя.
notice-seated = 🪑 { $names } — вы за столом!
notice-gave-way = 🔄 { $names }: вы уступили место.
    Сделайте ставку, чтобы вернуться.
notice-one-box = ✂️ { $names }: один ваш бокс
    отдан игроку из очереди.
notice-lapsed = 💤 { $names }: время вышло дважды,
    место освобождено.
notice-dropped = 🚫 { $names }: ставка из очереди не принята — не хватает { -chips(form: "genitive") } или изменились лимиты.
notice-new-terms = 🔄 { $names }: правила изменились, поэтому ставка из очереди снята. Сделайте её заново.
notice-champion = 👑 Лучше всех по точности
    за прошлую неделю: { $names }
notice-top-winner = 👑 Лучше всех по выигрышу
    за прошлую неделю: { $names }
waiting-for = ⏳ { $names }: { $when }
broke-bonus = На ставку не хватает,
    но вас ждёт бонус дня.
broke-rescue = На ставку не хватает, но казино
    выручит: возьмите { -chips }.
broke-wait = На ставку не хватает.
    Новые { -chips }: { $when }.
broke-minimum = Минимум этого стола — { $min },
    а у вас меньше. Его можно снизить.

button-box = + Бокс
button-twice = ×2
button-halve = ÷2
button-clear = Сброс
button-all-in = Ва-банк
button-sure = Да, ва-банк:
button-all-in-capped = Ва-банк: макс. { $bet }
button-sure-capped = Да, ва-банк: макс. { $bet }
button-edit = Другая ставка
button-repeat = Повторить
button-deal = Раздать
button-hint = 💡 Подсказка
button-queue = В очередь
button-insure-all = Страховать везде
button-decline-all = Отказаться везде
button-cancel = Отмена
button-to-wallet = 🃏 Играть на свои { -chips }
button-to-tournament = 🏆 К турнирному столу
button-to-quiz = 🎓 К вопросам
button-lower-minimum = Снизить минимум до { $min }

## Results

outcome-prize = 🎉 { $reason } { $odds }: { $net }
rare-win = ✨ <b>Редкая рука!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>СУПЕРБОНУС { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net }
insurance-won = 🛡 Страховка сыграла: { $net }
insurance-lost = 🛡 Страховка не сыграла: { $net }
round-total = Итог: <b>{ $net }</b>
reason-even-money = Равные деньги
reason-surrender = Отказ
reason-bust = Перебор
reason-both-blackjack-loss = Проигрыш
reason-both-blackjack-push = Ничья
reason-blackjack = Блэкджек
reason-dealer-blackjack = Проигрыш
reason-twenty-one = Выигрыш
reason-dealer-bust = Выигрыш
reason-higher = Выигрыш
reason-push = Ничья
reason-lower = Проигрыш
reason-five-cards = 21 из пяти карт
reason-six-cards = 21 из шести карт
reason-seven-cards = 21 из семи и более карт
reason-mixed-678 = 6-7-8 разных мастей
reason-suited-678 = 6-7-8 одной масти
reason-spades-678 = 6-7-8 в пиках
reason-mixed-777 = 7-7-7 разных мастей
reason-suited-777 = 7-7-7 одной масти
reason-spades-777 = 7-7-7 в пиках
reason-super-777 = 7-7-7 одной масти против семёрки дилера
brief-even-money = равные деньги
brief-surrender = отказ
brief-bust = перебор
brief-blackjack = блэкджек
brief-bonus = бонус { $odds }

## Toasts: plain text

toast-bet = Ваша ставка: { $bets }
toast-ready = Ставка { $bets } принята. Ждём остальных.
toast-bet-cleared = Ставка снята.
toast-queued = Вы в очереди: № { $place }. Ставка: { $bets }
toast-bet-on = { $game }. Ваша ставка: { $bets }
toast-all-in = Ва-банк: { $chips }? Нажмите ещё раз.
toast-maximum = Максимум: { $chips }? Нажмите ещё раз.
toast-dealt = { $hand }. У дилера { $up }.
toast-drew = { $card } — у вас { $total }.
toast-bust = { $card } — { $total }, перебор.
toast-stand = Хватит: у вас { $total }.
toast-surrender = Вы сдались.
toast-insure = Страховка принята.
toast-decline = Без страховки.
toast-even_money = Равные деньги.
toast-next-hand = Далее: { $hand }
toast-net = Итог: { $net }
toast-bonus = 🎁 Бонус: { $paid }. Баланс: { $balance }.
toast-bonus-claimed = Бонус уже у вас. Новый через { $wait }.
toast-saved = Сохранено.
toast-left = Вы вышли из-за стола.
toast-table-open = Стол открыт: делайте ставки.

refusal-nothing-to-decide = Ваш ход уже сделан. Ждём остальных.
refusal-wrong-phase = Сейчас этот ход недоступен.
refusal-hit-after-double = После удвоения брать карты нельзя.
refusal-split-aces = Разделённым тузам — по одной карте.
refusal-double-needs-two-cards = Удвоить можно только на двух картах.
refusal-double-needs-9-to-11 = Здесь удваивают только на 9, 10 и 11.
refusal-no-more-doubles = Больше удваивать нельзя.
refusal-not-a-pair = Делят только две карты одного достоинства.
refusal-no-more-hands = На этом боксе больше делить нельзя.
refusal-no-surrender = С этой рукой сдаться нельзя.
refusal-no-even-money = Равные деньги дают только с блэкджеком.
refusal-no-funds = Не хватает { -chips(form: "genitive") }: у вас { $balance }.
refusal-outside-limits = Ставка на бокс — от { $min } до { $max }.
refusal-too-many-boxes = { $boxes ->
    [1] Здесь играют на одном боксе.
    *[other] За столом всего { $boxes } боксов.
    }
refusal-table-full = Стол и очередь заполнены. Зайдите позже.
refusal-one-box = Есть очередь: всем по одному боксу.
refusal-barred = Администраторы закрыли вам игру в этом чате.
refusal-banned = Доступ к игре для вас закрыт.
refusal-left = Вы не в группе. Вернулись? Напишите /play
refusal-muted = Пока вам нельзя писать, нельзя и играть.
refusal-game-just-changed = Игру только что меняли. Подождите минуту.
refusal-table-just-moved = Стол чуть выше ↑
refusal-few-boxes = Свободных боксов для вас: { $free }.
refusal-no-bet = Сначала сделайте ставку.
refusal-nothing-to-repeat = Повторять нечего: сделайте ставку.
refusal-round-in-play = Идёт раздача. Новые ставки — после неё.
refusal-stale = Эта кнопка устарела или уже сработала.
refusal-stale-with-hand = У вас { $hand }. Кнопка устарела.
refusal-double-tap = Двойное нажатие засчитано один раз.
refusal-double-tap-with-hand = У вас { $hand }. Второе нажатие не в счёт.
refusal-time-up = Время вышло: ход сделан за вас.
refusal-unseen = Ход не сделан: дождитесь новых карт.
refusal-table-closed = Турнир завершён, ставок в нём больше нет.
refusal-round-begun = Раздача уже началась.
refusal-not-seated = Вы не за столом и не в очереди.
refusal-hints-off = Подсказки за этим столом выключены.
refusal-game-locked = Игру здесь выбирают администраторы.
refusal-bets-placed = Ставки уже сделаны: игру не сменить.
refusal-next-round = Игра сменится со следующей раздачи.
refusal-closed-by-admins = Администраторы закрыли стол в этом чате.
refusal-after-hours = Стол открывается в { $time } ({ $zone }).
refusal-tournaments-only = Здесь играют только турниры: /tournament
refusal-table-stays = Стол — вот здесь ↑
refusal-tournament-played = Вы уже доиграли этот турнир.
advice-bonus = Возьмите бонус дня: /bonus
advice-rescue = Возьмите { -chips } у казино: /rescue

bad-bet-missing = Укажите сумму ставки.
bad-bet-not-whole = Ставка — это целое число { -chips(form: "genitive") } больше нуля.
bad-bet-thousands-apart = Тысячи пишите слитно: /bet 1000 или /bet 1к. Числа через пробел — это ставки на разные боксы.
bad-bet-too-many = За столом всего { $boxes } боксов.
bad-bet-limits = Такая ставка выходит за лимиты стола.
bad-bet-late = Сообщение дошло до меня с опозданием, поэтому ставку я не принял. Отправьте её ещё раз.
bet-usage = Можно ставить от { $min } до { $max } на бокс, боксов — до { $boxes }.
    Например: /bet 100, /bet 100 50, /bet 1к, /bet 50% или /bet всё.

storage-unavailable = Не удалось сохранить ход, поэтому он не сделан. Баланс не пострадал, попробуйте ещё раз.
internal-error = Что-то пошло не так. Баланс не пострадал, попробуйте ещё раз.
too-fast = Слишком быстро. Подождите пару секунд.
drawing-busy = Очередь на картинки. Повторите через минуту.
banned = Доступ к игре для вас закрыт.
other-topic = В этой группе играют в другой теме.
private-only = Это работает только в личном чате со мной.
groups-only = Это работает только в группах.
in-private = <a href="{ $url }">{ $screen }</a> — в личном чате.
not-yours = Эта кнопка — для другого игрока.
not-text = Я понимаю только текст и кнопки.
anonymous = У анонимных администраторов и каналов нет кошелька. Играйте кнопками под столом (/play) или пишите от своего имени.
unknown-command = Не понимаю. Напишите сумму ставки или «ещё», «хватит», «бонус», «баланс». Стол — /play, всё остальное — /menu.
word-ambiguous = Это слово можно понять по-разному. Напишите «{ $first }» или «{ $second }».
text-unread = Текст после команды я не разобрал, поэтому выполнил её как обычно.
text-too-long = Слишком длинно: я читаю сообщения до { $limit } знаков.
brought-down = ↓ Вы играли за этим столом, вот он.
    Повторите, если писали для него.
brought-down-quiz = ↓ Вы отвечали на вопросы, вот они.
    Повторите, если писали для них.
tip-aim = <i>Цель: больше дилера, не больше 21.</i>
tip-spanish = <i>Десяток нет, есть только В, Д и К.</i>
    <i>За длинные и редкие 21 — бонусы.</i>
tip-redouble = <i>Удвоить можно дважды подряд.</i>
tip-soft = <i>Туз — это 1 или 11, как выгоднее:</i>
    <i>от одной карты перебора не будет.</i>
tip-pair = <i>Пару можно разделить на две руки,</i>
    <i>добавив вторую ставку.</i>
tip-insurance = <i>Это ставка на блэкджек у дилера.</i>
    <i>Она невыгодна: лучше отказаться.</i>
turn-ends = ⏳ Время выйдет { $when }
what-next = Сейчас ходить не нужно: сделайте ставку, например 100. Спросить о любой руке: «16 против 10».
