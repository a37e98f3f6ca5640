# Model-translated from ru.ftl and en.ftl. Corrections from native speakers are welcome.

## Basics

language-name = Українська
number = { $value }
# What the chips are called: 1 фішка, на 1 фішку, 2 фішки, 37,5 фішки, немає фішок, у фішках, ваші фішки.
-chips = { $form ->
    [one] фішка
    [one-accusative] фішку
    [few] фішки
    [fraction] фішки
    [genitive] фішок
    [prepositional] фішках
   *[plural] фішки
  }
chips = { $count }{"\u00A0"}{ $count ->
    [one] { -chips(form: "one") }
    [few] { -chips(form: "few") }
    [many] { -chips(form: "genitive") }
   *[other] { -chips(form: "fraction") }
  }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}хв
   *[other] { $hours }{"\u00A0"}год { $minutes }{"\u00A0"}хв
  }
seconds = { $count }{"\u00A0"}с
minutes = { $count }{"\u00A0"}хв
at-time = о { $time }
date-format = %d.%m
nameless = Гравець
rank-A = Т
rank-K = К
rank-Q = Д
rank-J = В

## Words that people type: lower case, separated by a comma and a space

words-language = українська, українською, украінська, укр, ua, ukrainian, украинский
words-all-in = усе, все, на все, ва-банк, вабанк, ва банк, макс
words-half = половина, половину, пів, пів банку, півбанку
words-thousand = к, тис
words-chips = { -chips(form: "one") }, { -chips(form: "one-accusative") }, { -chips(form: "few") }, { -chips(form: "genitive") }, { -chips }
words-on = увімк, увімкнути, ввімкнути, так
words-off = вимк, вимкнути, ні
words-game-classic = класика, класику, класичний, блекджек, двадцять одне
words-game-spanish = іспанський, іспанський блекджек, іспанський 21
words-game-vegas = вегас, веґас, лас-вегас, блекджек лас-вегаса
words-game-spanish-casino = казино, іспанське казино
words-top-chat = чат, група, цей чат
words-top-all = усі, всі, загальний, усі гравці, всі гравці
words-top-week = тиждень, тижня, за тиждень, цей тиждень
words-top-last = минулий, минулий тиждень, за минулий тиждень
words-top-ever = увесь час, весь час, за весь час
words-top-rich = багаті, багатії, найбагатші
words-top-hide = сховати, приховати
words-top-show = показати, показувати
words-top-skill = точність, за точністю
words-top-net = виграш, за виграшем
words-move-hit = ще, ще карту, ще одну, карту, взяти, узяти, беру, хіт, дай
words-move-stand = досить, вистачить, годі, достатньо, стоп, собі, стою, пас
words-move-double = подвоїти, подвоіти, подвоюю, подвій, подвоєння, дабл
words-move-split = розділити, розділяю, розділи, ділити, спліт
words-move-surrender = здатися, здатись, здаюся, здаюсь
words-move-insure = страховка, страховку, страхування, страхувати, застрахувати, страхую, так
words-move-decline = без страховки, без страхування, не страхувати, ні, не треба, пас
words-move-even_money = рівні гроші, так
words-move-deal = роздати, роздай, роздавай, здавай, поїхали, поіхали
words-move-repeat = повторити, повтор, повтори, знову, наново
words-move-twice = х2, удвічі, вдвічі
words-move-box = новий бокс, бокс, ще бокс
words-move-clear = скинути, очистити
words-move-hint = підказка, підкажи, порада
words-command-play = грати, гра, зіграти, зіграймо, граймо, стіл, до столу
words-command-bet = ставка, ставлю, поставити, постав, ставити
words-command-rules = правила, як грати
words-command-chart = стратегія, таблиця
words-command-train = тренування
words-command-puzzle = задача, задача дня
words-command-language = мова
words-command-top = рейтинг, топ
words-command-history = історія
words-command-start = старт, почати, привіт, вітаю, добрий день
words-command-menu = меню
words-command-help = допомога, команди, довідка
words-command-games = ігри, вибрати гру, обрати гру, інші ігри
words-command-friends = друзі, з друзями, грати з друзями
words-command-balance = баланс, рахунок, гаманець, { -chips }
words-command-bonus = бонус, бонус дня, щоденний бонус
words-command-rescue = взяти { -chips }, узяти { -chips }, виручай
words-command-tournament = турнір, турніри
words-command-stats = статистика, стата, профіль
words-command-graph = графік, графік балансу
words-command-achievements = досягнення, ачівки
words-command-verify = перевірити, перевірка
words-command-seed = чесність, фраза
words-command-settings = налаштування
words-command-leave = вийти, вихід
words-command-forget = видалити дані, видалити мої дані, видалити моі дані
words-command-privacy = приватність, конфіденційність, мої дані, моі дані

## Games

game-classic = Класичний блекджек
game-spanish = Іспанський блекджек
game-vegas = Блекджек Лас-Вегаса
game-spanish-casino = Казино 21
game-short-classic = Класика
game-short-spanish = Іспанський
game-short-vegas = Вегас
game-short-spanish-casino = Казино 21
game-about-classic = звичайний блекджек із найкращими шансами.
game-about-spanish = без десяток, зате з бонусами й повторним подвоєнням.
game-about-vegas = правила американських казино.
game-about-spanish-casino = іспанський за правилами казино: ваші 21 майже завжди виграють.
games-title = У що зіграємо?
unknown-game = Такої гри немає.
no-such-game = Такої гри немає. Є класика, іспанський, вегас і казино.

## Moves

action-hit = Ще
action-stand = Досить
action-double = Подвоїти
action-split = Розділити
action-surrender = Здатися
action-insure = Страховка
action-decline = Без страховки
action-even_money = Рівні гроші

## The table

table-title = 🃏 <b>{ $game }</b> · роздача{"\u00A0"}{ $number }
table-closed = Стіл закрито.
evening-title = 🃏 <b>Підсумки гри</b> · роздач: { $rounds }
evening-best = ⭐️ Найкраща рука: { $name }, { $hand }, { $net }
dealer = Дилер:
dealer-blackjack = блекджек
dealer-bust = { $total }, перебір
hand-bust = перебір
hand-surrendered = відмова від гри
hand-blackjack = блекджек
hand-stake = ставка { $amount }
insured = 🛡 Страховка: { $amount }
insurance-offer = У дилера туз. Можна застрахуватися за половину ставки: якщо в нього блекджек, виплата — { $odds }.
even-money-offer = «Рівні гроші» — одразу забрати за свій блекджек 1:1, хай що буде в дилера.
balance-line = Баланс: { $balance }
bet-prompt = Зробіть ставку: від { $min } до { $max }.
group-bet-prompt = 🪙 <b>Робіть ставки:</b> від { $min } до { $max }
your-bet = Ставка: <b>{ $bets }</b>
all-in-question = Ідемо ва-банк? Ставка: <b>{ $chips }</b>.
maximum-question = Увесь баланс поставити не можна: максимум за цим столом — <b>{ $chips }</b>. Ставимо стільки?
next-game = Наступна роздача: <b>{ $game }</b> · { $seal }
next-round = Наступна роздача: { $seal }
box-heading = <i>Бокс { $number }</i>
box-number = бокс{"\u00A0"}{ $number }
hand-number = рука{"\u00A0"}{ $number }
round-number = №{ $number }
queue = 🙋 Черга: { $names }
and-more = { $names } і ще { $count }
deal-at = ⏳ Роздача { $when }
notice-returned = ↩️ { $names }: ставку повернуто, бо зникав зв’язок.
notice-seated = 🪑 { $names } — ви за столом!
notice-gave-way = 🔄 { $names }: ви поступилися місцем. Щоб стати в чергу, зробіть ставку.
notice-one-box = ✂️ { $names }: один із ваших боксів віддано гравцеві з черги.
notice-lapsed = 💤 { $names }: час вичерпано двічі поспіль, місце звільнено.
notice-dropped = 🚫 { $names }: ставку з черги не прийнято — бракує { -chips(form: "genitive") } або змінилися ліміти.
notice-new-terms = 🔄 { $names }: правила змінилися, тож ставку з черги знято. Зробіть її ще раз.
notice-champion = 👑 Найкращий результат минулого тижня: { $names }
waiting-for = ⏳ Чекаємо: { $names } — час спливе { $when }
broke-bonus = На ставку не вистачає, але на вас чекає бонус дня.
broke-rescue = На ставку не вистачає, але казино виручить: візьміть { -chips } та грайте далі.
broke-wait = На ставку не вистачає. Коли будуть нові { -chips }: { $when }.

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
button-decline-all = Відмовитися скрізь
button-cancel = Скасувати

## Results

outcome-prize = 🎉 { $reason }, { $odds }: { $net }
rare-win = ✨ <b>Рідкісна рука!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>СУПЕРБОНУС { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net } (ставку повернуто)
insurance-won = 🛡 Страховка виграла: { $net }
insurance-lost = 🛡 Страховка програла: { $net }
round-total = Разом: <b>{ $net }</b>
result-mistake = ⚠️ З { $hand } проти { $up } краще «{ $better }».
reason-even-money = Рівні гроші
reason-surrender = Ви здалися і втрачаєте половину ставки
reason-bust = Перебір
reason-both-blackjack-loss = Два блекджеки, перемога дилера
reason-both-blackjack-push = Нічия, два блекджеки
reason-blackjack = Блекджек
reason-dealer-blackjack = Блекджек у дилера
reason-twenty-one = Виграш, 21 очко
reason-dealer-bust = Виграш, у дилера перебір
reason-higher = Виграш за очками
reason-push = Нічия
reason-lower = Програш за очками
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
brief-surrender = відмова від гри
brief-bust = перебір
brief-both-blackjack-loss = блекджек і в дилера
brief-both-blackjack-push = два блекджеки, нічия
brief-blackjack = блекджек 3:2
brief-dealer-blackjack = у дилера блекджек
brief-twenty-one = виграш
brief-dealer-bust = у дилера перебір
brief-higher = виграш
brief-push = нічия
brief-lower = програш
brief-bonus = бонус { $odds }
brief-insurance = страховка { $net }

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
toast-hint = 💡 Найкращий хід: { $best }.

    У середньому, у { -chips(form: "prepositional") }:
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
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
refusal-table-closed = Турнір закрито. Гра на свої { -chips }: /play
refusal-round-begun = Роздача вже почалася.
refusal-not-seated = Ви не за столом і не в черзі.
refusal-hints-off = Підказки за цим столом вимкнено.
refusal-game-locked = Гру тут обирають адміністратори.
refusal-bets-placed = Ставки вже зроблено: гру не змінити.
refusal-next-round = Гра зміниться з наступної роздачі.
refusal-closed-by-admins = Адміністратори закрили стіл у цьому чаті.
refusal-after-hours = Стіл відкриється о { $time } ({ $zone }).
refusal-tournaments-only = Тут проводять лише турніри: /tournament
refusal-table-stays = Стіл завжди в одному повідомленні ↑
advice-bonus = Заберіть бонус дня: /bonus
advice-rescue = Візьміть { -chips } в казино: /rescue

bad-bet-missing = Вкажіть суму ставки.
bad-bet-not-whole = Ставка — це ціле число { -chips(form: "genitive") }, більше за нуль.
bad-bet-thousands-apart = Тисячі пишіть разом: /bet 1000 або /bet 1к. Числа через пробіл — це ставки на різні бокси.
bad-bet-too-many = Боксів за столом лише { $boxes }.
bad-bet-too-long = Задовгий запис для ставки.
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
admins-only = Це можуть лише адміністратори групи.
admins-anonymous = Адмініструєте анонімно? Надішліть це від імені групи й натисніть знову: { $command }
admins-vouched = Код прийнято. Той, кому його показано, може 15 хвилин змінювати налаштування.
admins-unknown = Не вдалося перевірити ваші права. Спробуйте ще раз.
private-only = Це працює лише в особистому чаті зі мною.
groups-only = Це працює лише в групах.
in-private = <a href="{ $url }">{ $screen }</a> — відкриється в особистому чаті.
kick-usage = Надішліть цю команду у відповідь на повідомлення гравця.
kick-with-my-name = Якщо це мені, дайте відповідь на те саме повідомлення командою { $command }
kicked = 🚫 { $name } більше не грає в цьому чаті.
unkicked = { $name } знову може грати в цьому чаті.
not-yours = Ця кнопка — для іншого гравця.
anonymous = Анонімні адміністратори й канали не мають гаманця. Грайте кнопками під столом (/play) або пишіть від свого імені.
unknown-command = Не розумію. Напишіть суму ставки або «ще», «досить», «бонус», «баланс». Стіл — /play, усе інше — /menu.
word-ambiguous = Це слово можна зрозуміти по-різному. Напишіть «{ $first }» або «{ $second }».
text-unread = Текст після команди розібрати не вдалося, тож її виконано як зазвичай.

## Menu and help

welcome = 👋 <b>Ласкаво просимо до столу!</b>
    Граємо в блекджек на ігрові { -chips } — сам на сам або з друзями в групі.
welcome-wallet = Ваш баланс: { $balance }.
welcome-bonus = 🎁 На вас чекає бонус дня.
welcome-back = 👋 <b>{ $name }, з поверненням!</b> Ваше звання: { $title }.
welcome-puzzle = 🧩 Задачу дня ще не розв’язано.
welcome-tournament = 🏆 Триває турнір дня: приз отримають усі, хто дограє.
welcome-in-round = ▶️ <b>У вас є недограна роздача.</b>
button-first-hand = 🃏 Зіграти на { $count } { $count ->
    [one] { -chips(form: "one-accusative") }
    [few] { -chips(form: "few") }
    [many] { -chips(form: "genitive") }
    *[other] { -chips(form: "fraction") }
    }
button-resume = ▶️ Повернутися до роздачі
greeting = 👋 <b>Зіграємо в блекджек?</b>
    За столом п’ять місць, решта чекає в черзі. Граємо не на гроші, стартові { -chips } — у подарунок.
    Відкрити стіл: /play@{ $bot }
button-start-playing = 🃏 Грати
button-in-private = Відкрити в особистому чаті
button-play-in-private = Грати в особистому чаті
menu-title = ☰ <b>Меню</b>
    Усі команди: /help
help-title = ❓ <b>Команди</b>
help-brief = Стіл — /play{ $mention }, турнір — /tournament{ $mention }. Далі все робиться кнопками.
help-words = В особистому чаті можна й без команд: «100», «роздати», «ще», «досить», «бонус».
help-groups = Щоб грати з друзями, додайте мене до групи й надішліть там /play. За столом п’ять місць, усі ходять одночасно.
help-chips = Тут лише ігрові { -chips }: їх не можна купити, продати чи передати.
help-id = Ваш номер гравця: <code>{ $id }</code>
help-support = Запитання та скарги: { $contact }
command-play = відкрити стіл
command-bet = ставка: 100 або 100 50 на два бокси
command-menu = меню
command-balance = баланс
command-bonus = бонус дня
command-rescue = взяти { -chips }, якщо свої скінчилися
command-rules = правила та виплати
command-chart = таблиця стратегії
command-train = тренування без { -chips(form: "genitive") }
command-puzzle = задача дня
command-tournament = турніри
command-top = рейтинг
command-stats = статистика
command-graph = графік балансу
command-achievements = досягнення
command-history = минулі роздачі
command-verify = перевірити роздачу
command-seed = як працює чесне тасування
command-settings = налаштування столу
command-language = мова · language
command-leave = вийти з-за столу
command-forget = видалити мої дані
command-privacy = що бот зберігає про вас
command-help = список команд
command-kick = усунути від гри (у відповідь на повідомлення)
command-unkick = повернути до гри (у відповідь на повідомлення)
command-news = оголошення: увімкнути чи вимкнути
command-player = гравець за номером чи @іменем; з номером роздачі — сама роздача
command-grant = нарахувати { -chips }: кому та скільки
command-take = списати { -chips }: у кого та скільки
command-ban = закрити гравцеві доступ
command-unban = повернути гравцеві доступ
command-status = стан і відвідуваність
command-announce = оголошення всім гравцям

button-menu = ☰ Меню
button-back = ‹ Назад
button-play = 🃏 До столу
button-games = 🎲 Обрати гру
button-more-games = Інші ігри
button-details = Докладніше
button-privacy = 🔐 Мої дані
button-open-proof = 🔎 Перевірити в браузері
button-balance = 💰 Баланс
button-bonus = 🎁 Бонус
button-rescue = 🛟 Взяти { -chips }
button-wait = ⏳ Нові { -chips }
button-top = 🏆 Рейтинг
button-stats = 📊 Статистика
button-graph = 📈 Графік
button-history = 🕘 Історія
button-achievements = 🏅 Досягнення
button-chart = 🧭 Стратегія
button-train = 🎓 Тренування
button-puzzle = 🧩 Задача дня
button-train-again = Ще десять
button-share-puzzle = Поділитися результатом
button-drill = 🎓 { $kind } · { $game }
button-rules = 📖 Правила
button-seed = 🔒 Чесність
button-verify = 🔎 Перевірити
button-settings = ⚙️ Налаштування
button-language = 🌐 Мова
button-help = ❓ Команди
button-leave = 🚪 Вийти
button-forget = 🗑 Видалити дані
button-friends = 👥 З друзями
button-pick-chat = 💬 Обрати чат
button-add-to-group = ➕ Додати до групи
friends-title = 👥 <b>Гра з друзями</b>
friends-inline = Стіл можна надіслати в будь-який чат, навіть туди, де мене немає: оберіть чат або наберіть там <code>@{ $bot }</code>.
friends-group = А в групі, куди мене додадуть, будуть іще рейтинг і налаштування столу.
friends-off = У цьому боті гру з друзями вимкнено.
inline-invitation = 🃏 <b>{ $game }</b>
    Зіграємо? За столом п’ять місць. Граємо не на гроші, стартові { -chips } — у подарунок.
bot-description = Блекджек та іспанський блекджек: сам на сам або з друзями в будь-якому чаті. Підказки, розбір помилок, задача дня, турніри й тасування, яке можна перевірити. Граємо на ігрові { -chips }: їх не можна купити, продати чи передати.
bot-short_description = Блекджек на ігрові { -chips }: сам на сам і з друзями, з чесним тасуванням.

language-title = 🌐 <b>Мова · Language</b>
language-in-group = Мову групи обирають адміністратори. Свою мову можна обрати в особистому чаті зі мною.
language-yours = Тепер ваша мова — українська.
unknown-language = Такої мови я не знаю.
leave-question = 🚪 <b>{ $name }, вийти з-за столу?</b>

    Ставка залишиться в грі. Руку я дограю за вас: братиму карти, поки очок 11 чи менше, а тоді зупинюся.
leave-brief = ваша рука ще в грі. Щоб усе одно вийти, надішліть /leave.
button-leave-confirm = Так, вийти

forget-question = 🗑 <b>{ $name }, видалити ваші дані?</b>

    Назавжди зникнуть ім’я, фраза для тасування, історія, статистика, звання, досягнення, кубки, серія бонусів і серія задач.

    З рейтингів ви зникнете, але якщо зіграєте знову, попередній рахунок у них повернеться.

    Залишаться номер акаунта, баланс з історією нарахувань і дата останнього бонусу: стартові { -chips } вдруге не видають. Роздача за спільним столом зберігається разом із вашою фразою, доки вона є в історії іншого гравця.
forget-reminders = Нагадування про бонус буде вимкнено.
privacy = 🔐 <b>Що бот зберігає про вас</b>

    • номер акаунта, ім’я, @ім’я та мову;
    • баланс і рух { -chips(form: "genitive") };
    • роздачі, статистику, турніри, задачі та фразу для тасування;
    • налаштування, блокування й день, коли ви заходили востаннє.

    Тексти повідомлень не зберігаються. Ім’я та результати бачать інші за столом і в рейтингах; у загальному рейтингу можна сховатися: /top. Усе це бачить власник бота.

    Видалити ім’я та історію: /forget. Залишаться номер, баланс, прихований рахунок у рейтингах і блокування. Надіслані повідомлення та резервні копії власника не змінюються.
button-forget-confirm = Так, видалити
forget-done = Готово: ім’я та історію видалено.
forget-in-play = У вас є ставка в грі. Дограйте або вийдіть з-за столу: /leave.

## Chips

balance-title = 💰 Баланс: <b>{ $balance }</b>
balance-in-play = І ще в грі: { $chips }
bonus-paid = 🎁 Бонус дня ваш!
    Баланс: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Сьогоднішній бонус уже у вас.
    Баланс: <b>{ $balance }</b>
bonus-streak = Серія: { $days } { $days ->
    [one] день
    [few] дні
   *[other] днів
  } { $bar }
bonus-next = Наступний — { $chips } через { $wait }.
bonus-place = 🎯 Ваше місце за точністю цього тижня: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 Казино виручає! Баланс: { $balance } ({ $paid }).
rescue-wait = Нові { -chips } будуть через { $wait }.
rescue-not-needed = Казино виручає, лише коли не вистачає на мінімальну ставку. Вам поки вистачає, якщо врахувати й { -chips } в грі.
reminder = 🎁 На вас чекає бонус дня. Заберіть його сьогодні, щоб серія зростала.
reminders-on = 🔔 Нагадуватиму раз на день, після { $hour }:00, якщо бонус іще не отримано.
reminders-off = 🔕 Нагадування вимкнено.
button-remind-on = 🔔 Нагадувати про бонус
button-remind-off = 🔕 Не нагадувати
button-news = 📣 Оголошення
button-news-on = 🔔 Надсилати оголошення
button-news-off = 🔕 Не надсилати оголошень
news-on = 🔔 Оголошення ввімкнено.
news-off = 🔕 Оголошення вимкнено.
bad-switch = Не розумію: напишіть «увімк» або «вимк».

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Точність</b> · { $board } · { $period }
top-title-net = 🏆 <b>Виграш</b> · { $board } · { $period }
top-title-rich = 💰 <b>Найбагатші</b> · { $board }
top-skill = Точність
top-net = Виграш
top-chat = Цей чат
top-all = Усі гравці
top-week = Тиждень
top-ever = Увесь час
top-last = Минулий
top-rich = Багатії
top-empty = Тут поки нікого немає.
top-own = { $name }, ваше місце: <b>{ $place }</b> · { $net }
top-unranked = { $name }, зіграйте роздачу, щоб посісти місце.
top-needs = { $name }, до місця в списку бракує ходів: { $count }.
top-note-skill = <i>Точність — частка правильних ходів без підказки. Ставки й талан на неї не впливають.</i>
top-note-net = <i>Враховано лише гру за столом, без бонусу дня й турнірів.</i>
top-note-rich = <i>Серед тих, хто заходив протягом останніх 30 днів.</i>
top-unlisted = Вас приховано із загального списку.
button-top-hide = Сховати мене
button-top-show = Показувати мене

no-rounds = Зіграних роздач поки немає.
title-0 = Новачок
title-1 = Аматор
title-2 = Завсідник
title-3 = Знавець
title-4 = Експерт
title-5 = Майстер
title-6 = Гросмейстер
title-reached = 🎖 Нове звання: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = До звання «{ $title }»:
    • правильних ходів: { $right } із { $needed }
    • точність останніх { $recent } ходів: { $percent }%, потрібно { $wanted }%
stats-accuracy = 🎯 <b>Точність: { $percent }</b> · ходів: { $count }
stats-week = Тиждень із { $monday }: { $percent } · ходів: { $count }
stats-costly = Найдорожче коштують помилки з такими руками: { $kinds }. Потренуйтеся — кнопки нижче.
stats-tournaments = 🏆 Турнірів: { $played } · дограно: { $finished } · кубків: { $trophies }
kind-hard = жорсткі { $points }
kind-soft = м’які { $points }
kind-pair = пара { $points }-{ $points }
stats-game-brief = <b>{ $game }</b> · Роздач: { $rounds } · підсумок: { $net }
stats-game = <b>{ $game }</b>
    Роздач: { $rounds } · підсумок: { $net }
    Перемог: { $wins } · нічиїх: { $pushes } · поразок: { $losses }
    Блекджеків: { $blackjacks } · бонусів: { $bonuses }
    Найбільший виграш: { $best }
    Найдовша серія перемог: { $streak }
stats-mistakes = Середні втрати через помилки: { $cost }
graph-title = Баланс: { $balance }
graph-caption = 📈 { $name }: баланс після кожної роздачі. Роздач на графіку: { $rounds }.

achievements-title = 🏅 <b>Досягнення</b> · { $name } · { $earned } із { $total }
achievements-anywhere = У будь-якій грі
achievement-unlocked = Досягнення: { $name }
achievement-blackjack = Блекджеків: { $count }
achievement-four-hands = Чотири руки на одному боксі
achievement-redouble = Перемога з повторним подвоєнням
achievement-five-cards = Бонус за 21 із п’яти карт
achievement-six-cards = Бонус за 21 із шести карт
achievement-seven-cards = Бонус за 21 із семи карт
achievement-mixed-678 = Бонус за 6-7-8
achievement-suited-678 = Бонус за 6-7-8 однієї масті
achievement-mixed-777 = Бонус за 7-7-7
achievement-suited-777 = Бонус за 7-7-7 однієї масті
achievement-super-777 = Супербонус 50:1
achievement-five-wins = Перемог поспіль: { $count }
achievement-veteran = Роздач в одній грі: { $count }
achievement-week-streak = Бонусів дня поспіль: { $count }
achievement-double-won = Перемога з подвоєнням
achievement-split-won = Перемога всіх рук після розділення
achievement-right-run = Правильних ходів поспіль: { $count }
achievement-puzzle-streak = Задач дня поспіль: { $count }
achievement-perfect-puzzles = Задач дня без помилок: { $count }
achievement-finisher = Дограно турнірів: { $count }
achievement-trophies = Кубків: { $count }

## History and proofs

history-title = 🕘 <b>Історія</b> · { $name }
history-note = Сторінка { $page }. Натисніть на роздачу, щоб побачити ходи. ⚠️ — у ній була помилка.
history-moves = <b>Ходи</b>
history-more-moves = І ще ходів: { $count }. Усі вони є у файлі, який надсилає кнопка «Перевірити».
history-missing = У вашій історії немає такої роздачі.
history-tournament = 🏆 Турнірна роздача: на гаманець вона не впливає.
button-newer = ‹ Новіші
button-older = Давніші ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (автоматично)
move-mistake = ⚠️ { $move }. Краще «{ $better }», ціна помилки: { $cost }

seed-about = 🔒 <b>Чесне тасування</b>

    Порядок карт визначає секретний ключ. Ще до ставок стіл показує відбиток цього ключа, а після роздачі /verify розкриває сам ключ. Непомітно підмінити його неможливо: відбиток не збіжиться.
seed-commitment = Повний відбиток цієї роздачі (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, ваша фраза: { $phrase }
seed-phrase-later = { $name }, ваша фраза: { $phrase }. Карти вже перетасовано, тож вона діятиме з наступної роздачі.
seed-usage = До тасування можна додати власну фразу: напишіть /seed і будь-який текст до { $limit } символів. Якщо задати її, коли відбиток уже видно, бот не зможе заздалегідь дібрати вигідний йому ключ.
seed-public = 👁 Фраза — не таємниця: за спільним столом її побачить кожен, хто перевірить роздачу. Прибрати її: <code>/seed -</code>
seed-removed = Фразу прибрано.
button-seed-remove = Прибрати фразу
seed-too-long = У фразі понад { $limit } символів. Скоротіть її; попередня поки залишається.
proof-title = 🔎 <b>{ $game }</b> · роздача{"\u00A0"}{ $number }
place-private = особистий стіл
place-group = стіл у групі
place-inline = стіл у чаті
place-tournament = турнір
proof-seed = Відбиток: <code>{ $hash }</code>
    Ключ: <code>{ $seed }</code>
proof-phrases = Фрази: { $phrases }
proof-how = Звірте відбиток із тим, що був на столі. Карти й виплати перевірить <code>blackjack-bot verify { $file }</code>
proof-page = Звірте відбиток із тим, що був на столі. Карти перевірить сторінка, яку відкриває кнопка нижче.
proof-upload = Звірте відбиток із тим, що був на столі. Щоб перевірити карти, відкрийте сторінку кнопкою нижче й оберіть файл { $file }.
proof-none = Поки нічого перевіряти: спершу дограйте роздачу.
proof-missing = Завершеної роздачі з таким номером немає. Останню покаже /verify.

## Coaching

drill-title = 🎓 <b>Тренування</b> · { $game }
drill-about = Десять рук, без { -chips(form: "genitive") }. Частіше трапляються ті, у яких ви помилялися.
drill-number = <b>Рука { $number } із { $hands }</b>
drill-hand = У вас: { $hand }

    Ваш хід?
drill-right = ✅ Правильно: з { $hand } проти { $up } — «{ $action }».
drill-odds = <i>Середній результат за ставки { $bet }: { $values }.</i>
drill-score = Правильно: { $right } із { $hands }
puzzle-title = 🧩 <b>Задача дня { $date }</b> · { $game }
puzzle-about = Десять рук, однакових для всіх: від простих до складних. Спроба одна.
puzzle-streak = 🔥 Днів поспіль: { $days }. Нова задача — завтра.
puzzle-others = { $count ->
    [0] Сьогодні ви розв’язали її раніше за всіх.
    *[other] В інших у середньому { $average } із { $hands }. Уже розв’язали: { $count }.
    }
puzzle-boast = 🧩 Блекджек, задача дня { $date }. А скільки у вас?
drill-wrong = ⚠️ З { $hand } проти { $up } краще <b>«{ $best }»</b>, а не «{ $action }».

chart-caption = 🧭 <b>{ $game }</b>: стратегія для правил цього столу. Рядок — ваша рука, стовпець — карта дилера. У м’якій руці туз дає 11.
chart-dealer = дилер
chart-hard = Жорсткі руки
chart-soft = М’які руки (туз як 11)
chart-pairs = Пари
chart-doubled-hard = Після подвоєння: жорсткі
chart-doubled-soft = Після подвоєння: м’які
chart-letter-hit = Щ
chart-letter-stand = Д
chart-letter-double = П
chart-letter-split = Р
chart-letter-surrender = З
chart-note-otherwise = Якщо подвоїти чи здатися не можна, беріть карту.
chart-note-else-stand = «Пд», «Зд»: а якщо так не можна — «Досить».
chart-note-cards = Д4: «Досить», але від чотирьох карт — «Ще».
chart-note-any = Беріть, якщо можливі 6-7-8 чи 7-7-7.
chart-note-suited = Беріть, якщо можливі 6-7-8 чи 7-7-7 в масть.
chart-note-spades = Беріть, якщо можливі пікові 6-7-8 чи 7-7-7.
chart-note-insurance = Страховка й рівні гроші невигідні.

## Rules

rules-title = 📖 <b>{ $game }</b>
rules-goal = Наберіть більше за дилера, але не понад 21. Фігури — по 10, туз — 11 або 1. Блекджек — це 21 на перших двох картах, не після розділення.
rules-brief = Наберіть більше за дилера, але не понад 21.
rules-terms = <i>Бокс</i> — місце для ставки: на кожен бокс здають окремі карти, і можна зайняти кілька. <i>М’яка рука</i> — з тузом, що дає 11: Т і 6 — це 7/17, і від однієї карти перебору не буде.
rules-table = Стіл
rules-limits = Ставка — від { $min } до { $max }. Місць для ставок (боксів): { $boxes }.
rules-decks = Колод: { $decks }. Їх тасують перед кожною роздачею.
rules-decks-no-tens = Колод: { $decks }, без десяток (В, Д і К залишаються). Їх тасують перед кожною роздачею.
rules-dealer-stands = Дилер бере карти, поки має 16 чи менше, і зупиняється на будь-яких 17.
rules-dealer-hits-soft = Дилер бере карти, поки має 16 чи менше, а також на м’яких 17.
rules-no-hole-card = Другу карту дилер бере після гравців. Якщо в нього блекджек, програють і ставки на подвоєння та розділення.
rules-hole-card = Закриту карту дилер заздалегідь не перевіряє. Якщо в нього блекджек, програють і ставки на подвоєння та розділення.
rules-peek = Якщо в дилера туз або карта на 10 очок, він одразу перевіряє, чи не має блекджека.
rules-moves = Ходи
rules-button-hit = «Ще» — взяти карту, «Досить» — зупинитися.
rules-button-double = «Подвоїти» — подвоїти ставку й узяти рівно одну карту.
rules-button-split = «Розділити» — зробити з пари дві руки, кожну зі своєю ставкою.
rules-button-surrender = «Здатися» — вийти з роздачі й повернути половину ставки.
rules-double-two_cards = Подвоєння — на будь-яких двох картах; здають одну карту.
rules-double-any_cards = Подвоєння — на будь-якій кількості карт; здають одну карту.
rules-double-9_to_11 = Подвоєння — лише на двох картах із сумою 9, 10 чи 11; здають одну карту.
rules-redouble = Одну руку можна подвоїти до { $times } разів.
rules-split = Пару можна розділити, до { $hands } рук на боксі.
rules-aces-free = Розділеними тузами грають як зазвичай.
rules-aces-one_card = На розділені тузи здають по одній карті.
rules-aces-resplit = На розділені тузи здають по одній карті; нову пару тузів можна розділити знову.
rules-surrender = Здатися й повернути половину ставки можна { $when }.
rules-surrender-first = на перших двох картах
rules-surrender-split = після розділення
rules-surrender-double = після подвоєння
rules-no-surrender = Здаватися не можна.
rules-insurance = Страховка проти туза коштує пів ставки, виплата — { $odds }.
rules-even-money = З блекджеком проти туза можна взяти «рівні гроші»: гарантований виграш 1:1.
rules-payouts = Виплати
rules-pays = Виграш — 1:1, блекджек — 3:2, у разі нічиєї ставка повертається.
rules-tie-dealer = Два блекджеки — виграє дилер.
rules-tie-push = Два блекджеки — нічия.
rules-tie-player = Два блекджеки — виграєте ви.
rules-tie-player_unless_ace = Два блекджеки — виграєте ви, але проти туза це нічия.
rules-21-wins = Ваші 21 програють лише блекджеку дилера.
rules-bonuses = Бонуси за 21
rules-super-same-suit = , якщо вона тієї ж масті
rules-super-unsplit = , але не після розділення
rules-bonus-doubled = Бонуси виплачують і після розділення, і після подвоєння.
rules-bonus-undoubled = Бонуси виплачують після розділення, але не після подвоєння.
rules-surprises = Чим ця гра незвична
surprise-dealer-blackjack = Блекджек дилера б’є все: і ваш блекджек, і набрані 21.
surprise-early-surrender = Здатися можна ще до того, як стане відома друга карта дилера.
surprise-cheap-insurance = Виплата за страховкою — 1:1, а не 2:1.
surprise-seven-cards = За 21 із семи карт платять менше, ніж із шести.
surprise-tie-under-ace = Проти туза два блекджеки дають нічию, тому й пропонують рівні гроші.
surprise-peek-under-ace = З тузом дилер теж перевіряє, чи має блекджек, — після страховки.
rules-edge = Перевага казино, якщо грати без помилок
rules-edge-house = Особливі правила цього столу можуть її лише збільшити.

## Settings

settings-title = ⚙️ <b>Налаштування столу</b> · { $game }
settings-note = Діють із наступної роздачі й не стосуються вже зроблених ставок.
settings-admins = Змінювати їх можуть адміністратори групи.
settings-brief = ⚙️ Налаштування вже відкрито вище.
button-section-when = 🕕 Коли й де
button-section-stakes = 🪙 Ставки, ходи
button-section-house = 📖 Правила
button-section-people = 👥 Гравці
button-section-barred = 🚫 Усунені
settings-section-when = 🕕 <b>Коли й де грати</b>
    Часовий пояс: { $zone }. Стіл в одному повідомленні я прикріплю, якщо маю таке право.
settings-section-stakes = 🪙 <b>Ставки й ходи</b>
    Зміни діють із наступної роздачі.
settings-section-house = 📖 <b>Особливі правила</b>
    Вони не поліпшують шансів гравця й діють із наступної роздачі.
settings-section-people = 👥 <b>Нещодавні гравці</b>
    Натисніть на ім’я, щоб усунути людину від гри в цьому чаті.
settings-section-barred = 🚫 <b>Усунені</b>
    Натисніть на ім’я, щоб повернути людину до гри.
setting-opens = З { $value }
setting-closes = до { $value }
setting-always = Цілодобово
setting-tournaments_only = Лише турніри, без столу
setting-pinned = Стіл в одному повідомленні
setting-min_bet = Ставка від { $value }
setting-max_bet = до { $value }
setting-betting_seconds = На ставки: { $value }
setting-turn_seconds = На хід: { $value }
setting-tidy = Видаляти мої відповіді за 90 с
setting-tournaments_locked = Турніри починають лише адміни
setting-double-9-to-11 = Подвоєння лише на 9–11
setting-no-resplit = Без повторного розділення
setting-no-surrender = Здаватися не можна
setting-hole-card = Закрита карта без перевірки
setting-peek = Закрита карта з перевіркою
setting-hints = Підказки дозволено
setting-game_locked = Гру обирають лише адміни
setting-only_topic = Грати лише в одній гілці
setting-close = Закрити стіл
setting-open = Відкрити стіл
settings-choose-opens = О котрій стіл відкривається ({ $zone }):
settings-choose-closes = О котрій стіл закривається ({ $zone }):
settings-choose-min_bet = Мінімальна ставка на бокс:
settings-choose-max_bet = Максимальна ставка на бокс:
settings-choose-betting_seconds = Як довго приймати ставки:
settings-choose-turn_seconds = Як довго чекати на хід:

## For the operator's admins

admin-status = <b>Стан</b>
    Гравців: { $players }
    У гаманцях: { $wallets }
    У грі: { $escrow }
    Активних столів: { $tables }
    Зіграно роздач: { $rounds }
    Черга запису: { $queue }
admin-only = Ця команда — лише для власників бота.
admin-usage = Вкажіть номер гравця або @ім’я, а де потрібно — ще й число: /player 123, /player 123 7, /grant 123 500, /take 123 500, /ban 123, /unban 123.
admin-not-yourself = Власника бота заблокувати не можна: ні себе, ні іншого.
admin-unknown-player = Гравця { $id } немає. За @іменем я знаходжу лише тих, хто писав мені під цим іменем.
admin-today = Сьогодні
admin-week = За сім днів
admin-usage-of = <b>{ $period }</b>
    Активних гравців: { $players }, нових: { $newcomers }
    Роздач: { $rounds }, груп: { $groups }
plot-players = Активні гравці
plot-newcomers = Нові гравці
plot-rounds = Роздачі
plot-groups = Групи
admin-wallet = Баланс: { $balance }, у грі: { $escrow }
admin-is-banned = 🚫 Доступ закрито
admin-transfers = <b>Рух { -chips(form: "genitive") }</b>
admin-rounds = Останні роздачі:
admin-no-such-round = У цього гравця немає роздачі з таким номером.
transfer-start = стартовий баланс
transfer-bonus = бонус дня
transfer-rescue = допомога казино
transfer-admin = адміністратор
transfer-stake = ставка
transfer-settle = розрахунок
transfer-prize = приз турніру
told-adjusted = Адміністратор змінив ваш баланс: { $change }. Тепер у вас { $balance }.
told-banned = Адміністратор закрив вам доступ до гри. Видалити свої дані можна командою /forget.
told-unbanned = Доступ до гри для вас знову відкрито.
announce-usage = Напишіть текст після команди: /announce і до { $limit } символів.
announce-draft = <i>Так це побачать гравці. Надіслати? Одержувачів: { $audience }.</i>
announce-sending = <i>Надсилаю: { $tried } із { $audience }, доставлено { $delivered }.</i>
announce-paused = <i>Розсилку призупинено: дані відновлено з резервної копії. У копії надіслано { $tried } із { $audience }, але до відновлення могло піти більше. Якщо продовжити, хтось отримає оголошення двічі.</i>
announce-sent = <i>Готово: доставлено { $delivered } із { $tried }.</i>
announce-stopped = <i>Скасовано. Доставлено: { $delivered }.</i>
button-announce-send = 📣 Надіслати всім
alarm-backup = ⚠️ Резервну копію не створено: <code>{ $cause }</code>
alarm-new-database = ⚠️ Бота запущено з новою, порожньою базою: <code>{ $cause }</code>. Якщо запуск не перший, попередні гравці та { -chips } втрачені або лежать деінде: перевірте DATABASE_PATH і постійний диск.
alarm-row = ⚠️ Пошкоджений запис перенесено до таблиці set_aside, ставки з нього повернуто: <code>{ $cause }</code>
doctor-sample = Перевірка зв’язку: це повідомлення зараз зникне.
admin-too-much = Стільки списати не можна. { $name }: баланс { $balance }.
admin-adjusted = Готово. { $name }: баланс { $balance }.
admin-banned = { $name }: доступ закрито.
admin-unbanned = { $name }: доступ відкрито.

## Tournaments

rounds = { $count }{"\u00A0"}{ $count ->
    [one] роздача
    [few] роздачі
   *[other] роздач
  }
tournament-setup = 🏆 <b>Новий турнір</b>
tournament-rules = У кожного на старті { $stack } — турнірних, гаманець не задіяно. Граєте в особистому чаті, коли зручно: один бокс, ставки від { $min } до { $max }, без підказок. Перемагає той, хто зіграє всі роздачі й набере найбільше { -chips(form: "genitive") }.
tournament-rules-brief = Кожен грає в особистому чаті. Перемагає той, у кого наприкінці найбільше { -chips(form: "genitive") }.
tournament-lasts-15 = 15 хвилин
tournament-lasts-60 = Година
tournament-lasts-1440 = Доба
tournament-daily = Турнір дня
tournament-group = Турнір групи
tournament-friends = Турнір друзів
tournament-title = 🏆 <b>{ $name }</b> · { $game } · { $rounds }
tournament-ends = ⏳ Кінець: { $when }
tournament-over = 🏁 Турнір завершено.
tournament-recounted = ⚠️ Підсумки перераховано: дані відновлено з резервної копії. Попередні підсумки, якщо вони були, недійсні.
tournament-prizes = 🎁 Усім, хто дограє, — { $each } у гаманець. Якщо дограють троє, за перше місце ще { $first }; якщо шестеро, за друге — { $second }; якщо дев’ятеро, за третє — { $third }.
tournament-empty = Зіграних роздач немає.
tournament-out = { -chips } скінчилися
tournament-entrants = Учасників: { $count }
tournament-trophy = За перше місце — кубок 🏆
tournament-own = Ваше місце: <b>{ $place }</b> · { $result } · { $played }/{ $rounds }
tournament-unranked = Місце з’являється після першої зіграної роздачі.
tournament-barred = Вам зараз не можна грати в цій групі, тож і її турнір для вас закрито.
tournament-fine = За незіграні роздачі: { $fine }
tournament-prize = 🎁 Приз уже в гаманці: { $prize }
tournament-invitation = У вашій групі почався турнір.
tournament-end-question = Завершити турнір зараз? Розпочаті роздачі я дограю. Хто не зіграв усіх роздач, опиниться нижче за тих, хто зіграв.
tournament-unknown = Такого турніру немає. Перевірте посилання або відкрийте /tournament.
tournament-ended = Цей турнір уже завершено.
tournament-running = Турнір уже триває: спершу завершіть його.
tournament-chat-closed = Поки стіл закрито, турнірів не починають.
tournament-admins-only = Турніри тут починають адміністратори.
tournament-not-yours = Завершити може автор турніру або адмін.
tournament-above = Турнірна таблиця трохи вище ↑
tournament-begun = Турнір почався!
tournament-closing = Підбиваю підсумки.
tournament-following = Коли тут почнеться турнір, я напишу вам особисто. Для цього спершу відкрийте чат зі мною й запустіть мене. Передумаєте — натисніть цю кнопку ще раз.
tournament-not-following = Більше не кликатиму.
contest-title = 🏆 <b>ТУРНІР</b> · { $game } · роздача { $number } із { $rounds }
contest-stack = 🪙 Турнірні { -chips }: <b>{ $stack }</b>
contest-place = Місце: { $place }
contest-behind = Місце: { $place } · до лідера: { $gap }
contest-done = 🏁 Усі роздачі зіграно. Про місце повідомлю, коли турнір завершиться.
contest-out = 🏁 На мінімальну ставку не вистачає: турнір для вас закінчено.
contest-closed = 🏁 Турнір завершено.
plot-stacks = Рахунок лідерів за роздачами
button-tournament = 🏆 Турніри
button-todays-puzzle = 🧩 Задача дня
button-todays-tournament = 🏆 Турнір дня
button-begin = Почати
button-enter = Долучитися
button-enter-daily = Долучитися до турніру дня
button-continue = Продовжити
button-share = Покликати друзів
button-own-tournament = ➕ Свій турнір
button-end = Завершити
button-end-confirm = Так, завершити
button-another = Ще турнір
button-standings = 🏆 Турнірна таблиця
button-follow = 🔔 Кликати мене
button-unfollow = 🔕 Більше не кликати
