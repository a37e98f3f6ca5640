# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## The table

table-title = 🃏 <b>{ $game }</b> · №{ $number }
table-closed = Зараз ніхто не грає.
evening-title = 🃏 <b>Підсумки гри</b> · роздач: { $rounds }
evening-best = ⭐️ Найкраща рука — { $name }:
    { $hand }, { $net }
evening-hardest = 🧠 Найважчий вдалий хід: { $name }
    { $matchup }: { $move }.
evening-worst = 💸 Найдорожча помилка — { $name }:
    { $mistake }
dealer = Дилер:
dealer-blackjack = блекджек
dealer-bust = { $total }, перебір
hand-bust = перебір
hand-surrendered = відмова
hand-blackjack = блекджек
hand-stake = ставка { $amount }
insured = 🛡 Страховка: { $amount }
insurance-offer = У дилера туз. Страховка коштує
    пів ставки, виплата — { $odds }.
even-money-offer = «Рівні гроші» — одразу 1:1.
balance-line = Баланс: { $balance }
bet-prompt = Зробіть ставку: від { $min } до { $max }.
group-bet-prompt = 🪙 <b>Робіть ставки:</b> від { $min } до { $max }
your-bet = Ставка: <b>{ $bets }</b>
all-in-question = Ідемо ва-банк? Ставка: <b>{ $chips }</b>.
maximum-question = Увесь баланс поставити не можна: максимум за цим столом — <b>{ $chips }</b>. Ставимо стільки?
next-game = Далі — <b>{ $game }</b>
    { $seal }
next-round = Наступна роздача: { $seal }
box-heading = <i>Бокс { $number }</i>
box-number = бокс{"\u00A0"}{ $number }
hand-number = рука{"\u00A0"}{ $number }
round-number = №{ $number }
queue = 🙋 Черга: { $names }
and-more = { $names } і ще { $count }
deal-at = ⏳ Роздача { $when }
notice-returned = ↩️ { $names }: ставку повернуто,
    бо зникав зв’язок.
notice-closed = ↩️ { $names }: ставку знято,
    бо стіл закрився.
notice-removed = ↩️ { $names }: ставку знято,
    грати тут вам зараз не можна.
notice-seated = 🪑 { $names } — ви за столом!
notice-gave-way = 🔄 { $names }: ви віддали місце.
    Зробіть ставку, щоб повернутися.
notice-one-box = ✂️ { $names }: один ваш бокс
    віддано гравцеві з черги.
notice-lapsed = 💤 { $names }: час минув двічі,
    місце звільнено.
notice-dropped = 🚫 { $names }: ставку з черги не прийнято — бракує { -chips(form: "genitive") } або змінилися ліміти.
notice-new-terms = 🔄 { $names }: правила змінилися, тож ставку з черги знято. Зробіть її ще раз.
notice-champion = 👑 Найкраща точність
    минулого тижня: { $names }
notice-top-winner = 👑 Найбільший виграш
    минулого тижня: { $names }
waiting-for = ⏳ { $names }: { $when }
broke-bonus = На ставку не вистачає,
    але на вас чекає бонус дня.
broke-rescue = На ставку не вистачає, але казино
    виручить: візьміть { -chips }.
broke-wait = На ставку не вистачає.
    Нові { -chips }: { $when }.
broke-minimum = Мінімум цього столу — { $min },
    а у вас менше. Його можна знизити.

button-box = + Бокс
button-twice = ×2
button-halve = ÷2
button-clear = Скинути
button-all-in = Ва-банк
button-sure = Так, ва-банк:
button-all-in-capped = Ва-банк: макс. { $bet }
button-sure-capped = Так, ва-банк: макс. { $bet }
button-edit = Інша ставка
button-repeat = Повторити
button-deal = Роздати
button-hint = 💡 Підказка
button-queue = У чергу
button-insure-all = Страхувати скрізь
button-decline-all = Відмова скрізь
button-cancel = Скасувати
button-to-wallet = 🃏 Грати на свої { -chips }
button-to-tournament = 🏆 До турнірного столу
button-to-quiz = 🎓 До запитань
button-lower-minimum = Знизити мінімум до { $min }

## Results

outcome-prize = 🎉 { $reason } { $odds }: { $net }
rare-win = ✨ <b>Рідкісна рука!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>СУПЕРБОНУС { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net }
insurance-won = 🛡 Страховка виграла: { $net }
insurance-lost = 🛡 Страховка програла: { $net }
round-total = Разом: <b>{ $net }</b>
reason-even-money = Рівні гроші
reason-surrender = Відмова
reason-bust = Перебір
reason-both-blackjack-loss = Програш
reason-both-blackjack-push = Нічия
reason-blackjack = Блекджек
reason-dealer-blackjack = Програш
reason-twenty-one = Виграш
reason-dealer-bust = Виграш
reason-higher = Виграш
reason-push = Нічия
reason-lower = Програш
reason-five-cards = 21 із п’яти карт
reason-six-cards = 21 із шести карт
reason-seven-cards = 21 із семи чи більше карт
reason-mixed-678 = 6-7-8 різних мастей
reason-suited-678 = 6-7-8 однієї масті
reason-spades-678 = Пікові 6-7-8
reason-mixed-777 = 7-7-7 різних мастей
reason-suited-777 = 7-7-7 однієї масті
reason-spades-777 = Пікові 7-7-7
reason-super-777 = 7-7-7 однієї масті проти сімки дилера
brief-even-money = рівні гроші
brief-surrender = відмова
brief-bust = перебір
brief-blackjack = блекджек
brief-bonus = бонус { $odds }

## Toasts: plain text

toast-bet = Ваша ставка: { $bets }
toast-ready = Ставку { $bets } прийнято. Чекаємо інших.
toast-bet-cleared = Ставку знято.
toast-queued = Ви в черзі: № { $place }. Ставка: { $bets }
toast-bet-on = { $game }. Ставка: { $bets }
toast-all-in = Ва-банк: { $chips }? Натисніть ще раз.
toast-maximum = Максимум: { $chips }? Натисніть ще раз.
toast-dealt = { $hand }. У дилера { $up }.
toast-drew = { $card } — у вас { $total }.
toast-bust = { $card } — { $total }, перебір.
toast-stand = Досить: у вас { $total }.
toast-surrender = Ви здалися.
toast-insure = Страховку прийнято.
toast-decline = Без страховки.
toast-even_money = Рівні гроші.
toast-next-hand = Далі: { $hand }
toast-net = Разом: { $net }
toast-bonus = 🎁 Бонус: { $paid }. Баланс: { $balance }.
toast-bonus-claimed = Бонус уже ваш. Новий через { $wait }.
toast-saved = Збережено.
toast-left = Ви вийшли з-за столу.
toast-table-open = Стіл відкрито: робіть ставки.

refusal-nothing-to-decide = Ваш хід уже зроблено. Чекаємо інших.
refusal-wrong-phase = Зараз цей хід недоступний.
refusal-hit-after-double = Після подвоєння брати карти не можна.
refusal-split-aces = На розділені тузи — по одній карті.
refusal-double-needs-two-cards = Подвоїти можна лише на двох картах.
refusal-double-needs-9-to-11 = Тут подвоюють лише на 9, 10 і 11.
refusal-no-more-doubles = Більше подвоювати не можна.
refusal-not-a-pair = Ділять лише дві карти однакової вартості.
refusal-no-more-hands = На цьому боксі більше ділити не можна.
refusal-no-surrender = З цією рукою здатися не можна.
refusal-no-even-money = Рівні гроші дають лише за блекджек.
refusal-no-funds = Бракує { -chips(form: "genitive") }: у вас { $balance }.
refusal-outside-limits = Ставка на бокс — від { $min } до { $max }.
refusal-too-many-boxes = { $boxes ->
    [1] Тут грають на одному боксі.
    [one] За столом лише { $boxes } бокс.
    [few] За столом лише { $boxes } бокси.
    *[other] За столом лише { $boxes } боксів.
    }
refusal-table-full = Стіл і черга заповнені. Зайдіть пізніше.
refusal-one-box = Є черга: усім по одному боксу.
refusal-barred = Адміни заборонили вам грати в цьому чаті.
refusal-banned = Доступ до гри для вас закрито.
refusal-left = Ви не в групі. Повернулися? Напишіть /play
refusal-muted = Поки вам не можна писати, не можна й грати.
refusal-game-just-changed = Гру щойно змінили. Зачекайте хвилину.
refusal-table-just-moved = Стіл трохи вище ↑
refusal-few-boxes = Вільних боксів для вас: { $free }.
refusal-no-bet = Спершу зробіть ставку.
refusal-nothing-to-repeat = Нічого повторювати: зробіть ставку.
refusal-round-in-play = Триває роздача. Нові ставки — після неї.
refusal-stale = Ця кнопка застаріла або вже спрацювала.
refusal-stale-with-hand = У вас { $hand }. Кнопка застаріла.
refusal-double-tap = Подвійне натискання зараховано як одне.
refusal-double-tap-with-hand = У вас { $hand }. Повторний дотик не зараховано.
refusal-time-up = Час вичерпано: хід зроблено за вас.
refusal-unseen = Хід не зроблено: дочекайтеся нових карт.
refusal-table-closed = Турнір завершено, ставок більше немає.
refusal-round-begun = Роздача вже почалася.
refusal-not-seated = Ви не за столом і не в черзі.
refusal-hints-off = Підказки за цим столом вимкнено.
refusal-game-locked = Гру тут обирають адміністратори.
refusal-bets-placed = Ставки вже зроблено: гру не змінити.
refusal-next-round = Гра зміниться з наступної роздачі.
refusal-closed-by-admins = Адміністратори закрили стіл у цьому чаті.
refusal-after-hours = Стіл відкривається о { $time } ({ $zone }).
refusal-tournaments-only = Тут проводять лише турніри: /tournament
refusal-table-stays = Стіл завжди в одному повідомленні ↑
refusal-tournament-played = Ви вже дограли цей турнір.
advice-bonus = Заберіть бонус дня: /bonus
advice-rescue = Візьміть { -chips } в казино: /rescue

bad-bet-missing = Вкажіть суму ставки.
bad-bet-not-whole = Ставка — це ціле число { -chips(form: "genitive") }, більше за нуль.
bad-bet-thousands-apart = Тисячі пишіть разом: /bet 1000 або /bet 1к. Числа через пробіл — це ставки на різні бокси.
bad-bet-too-many = Боксів за столом лише { $boxes }.
bad-bet-limits = Така ставка виходить за ліміти столу.
bad-bet-late = Повідомлення надійшло із запізненням, тому ставку не прийнято. Надішліть її ще раз.
bet-usage = Можна ставити від { $min } до { $max } на бокс, боксів — до { $boxes }.
    Наприклад: /bet 100, /bet 100 50, /bet 1к, /bet 50% або /bet усе.

storage-unavailable = Не вдалося зберегти хід, тому його не зроблено. З балансом усе гаразд, спробуйте ще раз.
internal-error = Щось пішло не так. З балансом усе гаразд, спробуйте ще раз.
too-fast = Надто швидко. Зачекайте кілька секунд.
drawing-busy = Черга на зображення. Спробуйте за хвилину.
banned = Доступ до гри для вас закрито.
other-topic = У цій групі грають в іншій гілці.
private-only = Це працює лише в особистому чаті зі мною.
groups-only = Це працює лише в групах.
in-private = <a href="{ $url }">{ $screen }</a> — відкриється в особистому чаті.
not-yours = Ця кнопка — для іншого гравця.
not-text = Я розумію лише текст і кнопки.
anonymous = Анонімні адміністратори й канали не мають гаманця. Грайте кнопками під столом (/play) або пишіть від свого імені.
unknown-command = Не розумію. Напишіть суму ставки або «ще», «досить», «бонус», «баланс». Стіл — /play, усе інше — /menu.
word-ambiguous = Це слово можна зрозуміти по-різному. Напишіть «{ $first }» або «{ $second }».
text-unread = Текст після команди розібрати не вдалося, тож її виконано як зазвичай.
text-too-long = Задовго: я читаю повідомлення до { $limit } символів.
brought-down = ↓ Ви грали за цим столом, ось він.
    Повторіть, якщо писали для нього.
brought-down-quiz = ↓ Ось запитання, на яких ви стали.
    Повторіть, якщо писали для них.
tip-aim = <i>Мета: більше за дилера, не понад 21.</i>
tip-spanish = <i>Десяток немає, є лише В, Д і К.</i>
    <i>За довгі й рідкісні 21 — бонуси.</i>
tip-redouble = <i>Подвоїти можна двічі поспіль.</i>
tip-soft = <i>Туз — це 1 або 11, як вигідніше:</i>
    <i>від однієї карти перебору не буде.</i>
tip-pair = <i>Пару можна розділити на дві руки,</i>
    <i>додавши другу ставку.</i>
tip-insurance = <i>Це ставка на блекджек у дилера.</i>
    <i>Вона невигідна: краще відмовитися.</i>
turn-ends = ⏳ Час спливе { $when }
what-next = Зараз ходити не потрібно: зробіть ставку, наприклад 100. Запитати про будь-яку руку: «16 проти 10».
