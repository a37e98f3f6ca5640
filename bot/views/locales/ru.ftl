## Basics

language-name = Русский
number = { $value }
# What the chips are called: 1 фишка, на 1 фишку, 2 фишки, нет фишек, в фишках, ваши фишки.
-chips = { $form ->
    [one] фишка
    [one-accusative] фишку
    [few] фишки
    [genitive] фишек
    [prepositional] фишках
   *[plural] фишки
  }
chips = { $count }{"\u00A0"}{ $count ->
    [one] { -chips(form: "one") }
    [many] { -chips(form: "genitive") }
   *[other] { -chips(form: "few") }
  }
duration = { $hours ->
    [0] { $minutes }{"\u00A0"}мин
   *[other] { $hours }{"\u00A0"}ч { $minutes }{"\u00A0"}мин
  }
seconds = { $count }{"\u00A0"}с
minutes = { $count }{"\u00A0"}мин
at-time = в { $time }
date-format = %d.%m
nameless = Игрок
rank-A = Т
rank-K = К
rank-Q = Д
rank-J = В

## Words that people type: lower case, separated by a comma and a space

words-language = русский, рус, russian
words-all-in = всё, все, ва-банк, вабанк, ва банк, макс
words-half = половина, половину, пол, полбанка, пол банка
words-thousand = к, тыс
words-chips = { -chips(form: "one") }, { -chips(form: "one-accusative") }, { -chips(form: "few") }, { -chips(form: "genitive") }, { -chips }
words-on = вкл, включить, да
words-off = выкл, выключить, нет
words-game-classic = классика, классику, классический, блэкджек, блекджек, очко, 21, двадцать одно
words-game-spanish = испанский, испанский блэкджек, испанский 21
words-game-vegas = вегас, лас-вегас, блэкджек лас-вегаса
words-game-spanish-casino = казино, исп. казино, испанское казино
words-top-chat = чат, группа, этот чат
words-top-all = все, общий, все игроки
words-top-week = неделя, недели, за неделю
words-top-last = прошлая, прошлая неделя, за прошлую неделю
words-top-ever = всё время, за всё время
words-top-rich = богатые, богачи, самые богатые
words-top-hide = скрыть
words-top-show = показать
words-top-skill = точность, по точности
words-top-net = выигрыш, по выигрышу
words-move-hit = ещё, ещё карту, ещё одну, карту, взять, беру, хит, дай, ещё раз, сдать, сдай
words-move-stand = хватит, стоп, достаточно, себе, стою, стенд, стэнд, пас, пасую
words-move-double = удвоить, удваиваю, удвой, удвоение, дабл
words-move-split = разделить, разделяю, раздели, делить, сплит
words-move-surrender = сдаться, сдаюсь, сдать
words-move-insure = страховка, страховку, страховать, застраховать, страхую, да
words-move-decline = без страховки, не страховать, нет, не надо, пас, пасую
words-move-even_money = равные деньги, да
words-move-deal = раздать, раздай, раздавай, сдавай, сдать, сдай, поехали
words-move-repeat = повторить, повтор, повтори, ещё раз, заново, снова
words-move-twice = х2, вдвое
words-move-box = новый бокс, бокс, ещё бокс
words-move-clear = сброс, сбросить
words-move-hint = подсказка, подскажи, совет
words-command-play = играть, игра, сыграть, сыграем, стол, к столу
words-command-bet = ставка, ставлю, поставить, поставь, ставить
words-command-rules = правила, как играть
words-command-chart = стратегия, таблица
words-command-train = тренировка
words-command-puzzle = задача, задача дня
words-command-language = язык
words-command-top = рейтинг, топ
words-command-history = история
words-command-start = старт, начать, привет, здравствуйте
words-command-menu = меню
words-command-help = помощь, команды, справка
words-command-games = игры, выбрать игру
words-command-friends = друзья, играть с друзьями
words-command-balance = баланс, счёт, кошелёк, { -chips }
words-command-bonus = бонус, бонус дня
words-command-rescue = взять { -chips }, выручай
words-command-tournament = турнир, турниры
words-command-stats = статистика, стата, профиль
words-command-graph = график, график баланса
words-command-achievements = достижения, ачивки
words-command-verify = проверить, проверка
words-command-seed = честность, фраза
words-command-settings = настройки
words-command-leave = выйти, выход
words-command-forget = удалить данные, удалить мои данные
words-command-privacy = приватность, конфиденциальность, мои данные

## Games

game-classic = Классический блэкджек
game-spanish = Испанский блэкджек
game-vegas = Блэкджек Лас-Вегаса
game-spanish-casino = Казино 21
game-short-classic = Классика
game-short-spanish = Испанский
game-short-vegas = Вегас
game-short-spanish-casino = Казино 21
game-about-classic = обычный блэкджек, с лучшими шансами.
game-about-spanish = без десяток, зато с бонусами и повторным удвоением.
game-about-vegas = правила американских казино.
game-about-spanish-casino = испанский по правилам казино: ваши 21 почти всегда выигрывают.
games-title = Во что сыграем?
unknown-game = Такой игры нет.
no-such-game = Такой игры нет. Есть классика, испанский, вегас и казино.

## Moves

action-hit = Ещё
action-stand = Хватит
action-double = Удвоить
action-split = Разделить
action-surrender = Сдаться
action-insure = Страховка
action-decline = Без страховки
action-even_money = Равные деньги

## The table

table-title = 🃏 <b>{ $game }</b> · раздача{"\u00A0"}{ $number }
table-closed = Стол закрыт.
evening-title = 🃏 <b>Итоги игры</b> · раздач: { $rounds }
evening-best = ⭐️ Лучшая рука: { $name }, { $hand }, { $net }
dealer = Дилер:
dealer-blackjack = блэкджек
dealer-bust = { $total }, перебор
hand-bust = перебор
hand-surrendered = отказ от игры
hand-blackjack = блэкджек
hand-stake = ставка { $amount }
insured = 🛡 Страховка: { $amount }
insurance-offer = У дилера туз. Можно застраховаться за половину ставки: если у него блэкджек, страховка заплатит { $odds }.
even-money-offer = «Равные деньги» — забрать за свой блэкджек 1:1 сразу, что бы ни было у дилера.
balance-line = Баланс: { $balance }
bet-prompt = Сделайте ставку: от { $min } до { $max }.
group-bet-prompt = 🪙 <b>Делайте ставки:</b> от { $min } до { $max }
your-bet = Ставка: <b>{ $bets }</b>
all-in-question = Идём ва-банк? Ставка: <b>{ $chips }</b>.
maximum-question = Весь баланс поставить нельзя: максимум за этим столом — <b>{ $chips }</b>. Ставим столько?
next-game = Следующая раздача: <b>{ $game }</b> · { $seal }
next-round = Следующая раздача: { $seal }
box-heading = <i>Бокс { $number }</i>
box-number = бокс{"\u00A0"}{ $number }
hand-number = рука{"\u00A0"}{ $number }
round-number = №{ $number }
queue = 🙋 Очередь: { $names }
and-more = { $names } и ещё { $count }
deal-at = ⏳ Раздача { $when }
notice-returned = ↩️ { $names }: ставка возвращена, потому что пропадала связь.
notice-seated = 🪑 { $names } — вы за столом!
notice-gave-way = 🔄 { $names }: вы уступили место. Чтобы встать в очередь, сделайте ставку.
notice-one-box = ✂️ { $names }: один из ваших боксов отдан игроку из очереди.
notice-lapsed = 💤 { $names }: время вышло дважды подряд, место освобождено.
notice-dropped = 🚫 { $names }: ставка из очереди не принята — не хватает { -chips(form: "genitive") } или изменились лимиты.
notice-new-terms = 🔄 { $names }: правила изменились, поэтому ставка из очереди снята. Сделайте её заново.
notice-champion = 👑 Лучше всех на прошлой неделе: { $names }
waiting-for = ⏳ Ждём: { $names } — время выйдет { $when }
broke-bonus = На ставку не хватает, но вас ждёт бонус дня.
broke-rescue = На ставку не хватает, но казино выручит: возьмите { -chips } и играйте дальше.
broke-wait = На ставку не хватает. Когда будут новые { -chips }: { $when }.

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

## Results

outcome-prize = 🎉 { $reason }, { $odds }: { $net }
rare-win = ✨ <b>Редкая рука!</b> { $reason }, { $odds }
    <b>{ $prize }</b>
jackpot = 🎰🎰🎰 <b>СУПЕРБОНУС { $odds }</b> 🎰🎰🎰
    { $reason }!
    💰 <b>{ $prize }</b> 💰
outcome-win = ✅ { $reason }: { $net }
outcome-loss = ❌ { $reason }: { $net }
outcome-push = 🤝 { $reason }: { $net } (ставка возвращена)
insurance-won = 🛡 Страховка сыграла: { $net }
insurance-lost = 🛡 Страховка не сыграла: { $net }
round-total = Итог: <b>{ $net }</b>
result-mistake = ⚠️ С { $hand } против { $up } лучше «{ $better }».
reason-even-money = Равные деньги
reason-surrender = Вы сдались и теряете половину ставки
reason-bust = Перебор
reason-both-blackjack-loss = Два блэкджека, победа дилера
reason-both-blackjack-push = Ничья, два блэкджека
reason-blackjack = Блэкджек
reason-dealer-blackjack = Блэкджек у дилера
reason-twenty-one = Выигрыш, 21 очко
reason-dealer-bust = Выигрыш, у дилера перебор
reason-higher = Выигрыш по очкам
reason-push = Ничья
reason-lower = Проигрыш по очкам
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
brief-surrender = отказ от игры
brief-bust = перебор
brief-both-blackjack-loss = блэкджек и у дилера
brief-both-blackjack-push = два блэкджека, ничья
brief-blackjack = блэкджек 3:2
brief-dealer-blackjack = у дилера блэкджек
brief-twenty-one = выигрыш
brief-dealer-bust = у дилера перебор
brief-higher = выигрыш
brief-push = ничья
brief-lower = проигрыш
brief-bonus = бонус { $odds }
brief-insurance = страховка { $net }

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
toast-hint = 💡 Лучший ход: { $best }.

    В среднем, в { -chips(form: "prepositional") }:
    { $values }
toast-hint-value = { $action }{"\u00A0"}{ $value }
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
refusal-table-closed = Турнир закрыт. Игра на свои { -chips }: /play
refusal-round-begun = Раздача уже началась.
refusal-not-seated = Вы не за столом и не в очереди.
refusal-hints-off = Подсказки за этим столом выключены.
refusal-game-locked = Игру здесь выбирают администраторы.
refusal-bets-placed = Ставки уже сделаны: игру не сменить.
refusal-next-round = Игра сменится со следующей раздачи.
refusal-closed-by-admins = Администраторы закрыли стол в этом чате.
refusal-after-hours = Стол откроется в { $time } ({ $zone }).
refusal-tournaments-only = Здесь играют только турниры: /tournament
refusal-table-stays = Стол — всегда в одном сообщении ↑
advice-bonus = Возьмите бонус дня: /bonus
advice-rescue = Возьмите { -chips } у казино: /rescue

bad-bet-missing = Укажите сумму ставки.
bad-bet-not-whole = Ставка — это целое число { -chips(form: "genitive") } больше нуля.
bad-bet-thousands-apart = Тысячи пишите слитно: /bet 1000 или /bet 1к. Числа через пробел — это ставки на разные боксы.
bad-bet-too-many = За столом всего { $boxes } боксов.
bad-bet-too-long = Слишком длинная запись для ставки.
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
admins-only = Это могут только администраторы группы.
admins-anonymous = Вы анонимный администратор? Отправьте от имени группы и нажмите снова: { $command }
admins-vouched = Код принят. Тот, кому он был показан, может 15 минут менять настройки.
admins-unknown = Не удалось проверить ваши права. Попробуйте ещё раз.
private-only = Это работает только в личном чате со мной.
groups-only = Это работает только в группах.
in-private = <a href="{ $url }">{ $screen }</a> — откроется в личном чате.
kick-usage = Отправьте эту команду в ответ на сообщение игрока.
kick-with-my-name = Если это мне, ответьте на то же сообщение командой { $command }
kicked = 🚫 { $name } больше не играет в этом чате.
unkicked = { $name } снова может играть в этом чате.
not-yours = Эта кнопка — для другого игрока.
anonymous = У анонимных администраторов и каналов нет кошелька. Играйте кнопками под столом (/play) или пишите от своего имени.
unknown-command = Не понимаю. Напишите сумму ставки или «ещё», «хватит», «бонус», «баланс». Стол — /play, всё остальное — /menu.
word-ambiguous = Это слово можно понять по-разному. Напишите «{ $first }» или «{ $second }».
text-unread = Текст после команды я не разобрал, поэтому выполнил её как обычно.

## Menu and help

welcome = 👋 <b>Добро пожаловать за стол!</b>
    Играем в блэкджек на игровые { -chips } — один на один или с друзьями в группе.
welcome-wallet = Ваш баланс: { $balance }.
welcome-bonus = 🎁 Вас ждёт бонус дня.
welcome-back = 👋 <b>С возвращением, { $name }!</b>
    Ваше звание: { $title }.
welcome-puzzle = 🧩 Задача дня ещё не решена.
welcome-tournament = 🏆 Идёт турнир дня: приз получит каждый, кто доиграет.
welcome-in-round = ▶️ <b>У вас не доиграна раздача.</b>
button-first-hand = 🃏 Сыграть на { $count } { $count ->
    [one] { -chips(form: "one-accusative") }
    [few] { -chips(form: "few") }
    *[other] { -chips(form: "genitive") }
    }
button-resume = ▶️ Вернуться к раздаче
greeting = 👋 <b>Сыграем в блэкджек?</b>
    За столом пять мест, остальные ждут в очереди. Играем не на деньги, стартовые { -chips } — в подарок.
    Открыть стол: /play@{ $bot }
button-start-playing = 🃏 Играть
button-in-private = Открыть в личном чате
button-play-in-private = Играть в личном чате
menu-title = ☰ <b>Меню</b>
    Все команды: /help
help-title = ❓ <b>Команды</b>
help-brief = Стол — /play{ $mention }, турнир — /tournament{ $mention }. Дальше всё делается кнопками.
help-words = В личном чате можно и без команд: «100», «раздать», «ещё», «хватит», «бонус».
help-groups = Чтобы играть с друзьями, добавьте меня в группу и отправьте там /play. За столом пять мест, все ходят одновременно.
help-chips = Здесь только игровые { -chips }: их нельзя купить, продать или передать.
help-id = Ваш номер игрока: <code>{ $id }</code>
help-support = Вопросы и жалобы: { $contact }
command-play = открыть стол
command-bet = ставка: 100 или 100 50 на два бокса
command-menu = меню
command-balance = баланс
command-bonus = бонус дня
command-rescue = взять { -chips }, если свои закончились
command-rules = правила и выплаты
command-chart = таблица стратегии
command-train = тренировка без { -chips(form: "genitive") }
command-puzzle = задача дня
command-tournament = турниры
command-top = рейтинг
command-stats = статистика
command-graph = график баланса
command-achievements = достижения
command-history = прошлые раздачи
command-verify = проверить раздачу
command-seed = как устроена честная тасовка
command-settings = настройки стола
command-language = язык · language
command-leave = выйти из-за стола
command-forget = удалить мои данные
command-privacy = что бот хранит о вас
command-help = список команд
command-kick = отстранить от игры (ответом на сообщение)
command-unkick = вернуть в игру (ответом на сообщение)
command-news = объявления: включить или выключить
command-player = игрок по номеру или @имени; с номером раздачи — сама раздача
command-grant = начислить { -chips }: кому и сколько
command-take = списать { -chips }: у кого и сколько
command-ban = закрыть игроку доступ
command-unban = вернуть игроку доступ
command-status = состояние и посещаемость
command-announce = объявление всем игрокам

button-menu = ☰ Меню
button-back = ‹ Назад
button-play = 🃏 К столу
button-games = 🎲 Выбрать игру
button-more-games = Другие игры
button-details = Подробнее
button-privacy = 🔐 Мои данные
button-open-proof = 🔎 Проверить в браузере
button-balance = 💰 Баланс
button-bonus = 🎁 Бонус
button-rescue = 🛟 Взять { -chips }
button-wait = ⏳ Новые { -chips }
button-top = 🏆 Рейтинг
button-stats = 📊 Статистика
button-graph = 📈 График
button-history = 🕘 История
button-achievements = 🏅 Достижения
button-chart = 🧭 Стратегия
button-train = 🎓 Тренировка
button-puzzle = 🧩 Задача дня
button-train-again = Ещё десять
button-share-puzzle = Поделиться результатом
button-drill = 🎓 { $kind } · { $game }
button-rules = 📖 Правила
button-seed = 🔒 Честность
button-verify = 🔎 Проверить
button-settings = ⚙️ Настройки
button-language = 🌐 Язык
button-help = ❓ Команды
button-leave = 🚪 Выйти
button-forget = 🗑 Удалить данные
button-friends = 👥 С друзьями
button-pick-chat = 💬 Выбрать чат
button-add-to-group = ➕ Добавить в группу
friends-title = 👥 <b>Игра с друзьями</b>
friends-inline = Стол можно отправить в любой чат, даже где меня нет: выберите чат или наберите там <code>@{ $bot }</code>.
friends-group = А в группе, куда меня добавят, будут ещё рейтинг и настройки стола.
friends-off = У этого бота игра с друзьями выключена.
inline-invitation = 🃏 <b>{ $game }</b>
    Сыграем? За столом пять мест. Играем не на деньги, стартовые { -chips } — в подарок.
bot-description = Блэкджек и испанский блэкджек: один на один или с друзьями в любом чате. Подсказки, разбор ошибок, задача дня, турниры и тасовка, которую можно проверить. Играем на игровые { -chips }: их нельзя купить, продать или передать.
bot-short_description = Блэкджек на игровые { -chips }: один на один и с друзьями, с честной тасовкой.

language-title = 🌐 <b>Язык · Language</b>
language-in-group = Язык группы выбирают администраторы. Свой язык можно выбрать в личном чате со мной.
language-yours = Теперь ваш язык — русский.
unknown-language = Такого языка у меня нет.
leave-question = 🚪 <b>{ $name }, выйти из-за стола?</b>

    Ставка не вернётся. Руку я доиграю за вас: буду брать карты, пока очков 11 или меньше, а потом остановлюсь.
leave-brief = ваша рука ещё в игре. Чтобы всё равно выйти, отправьте /leave.
button-leave-confirm = Да, выйти

forget-question = 🗑 <b>{ $name }, удалить ваши данные?</b>

    Навсегда исчезнут имя, фраза для тасовки, история, статистика, звание, достижения, кубки, серия бонусов и серия задач.

    Из рейтингов вы пропадёте, но если сыграете снова, прежний счёт в них вернётся.

    Останутся номер аккаунта, баланс с историей начислений и дата последнего бонуса: стартовые { -chips } второй раз не выдаются. Раздача за общим столом хранится вместе с вашей фразой, пока она есть в истории другого игрока.
forget-reminders = Напоминания о бонусе выключатся.
privacy = 🔐 <b>Что бот хранит о вас</b>

    • номер аккаунта, имя, @имя и язык;
    • баланс и движение { -chips(form: "genitive") };
    • раздачи, статистику, турниры, задачи и фразу для тасовки;
    • настройки, блокировки и день, когда вы заходили.

    Тексты сообщений не сохраняются. Имя и результаты видны другим за столом и в рейтингах; из общего рейтинга можно скрыться: /top. Всё это видит владелец бота.

    Удалить имя и историю: /forget. Останутся номер, баланс, скрытый счёт в рейтингах и блокировки. Отправленные сообщения и резервные копии владельца не меняются.
button-forget-confirm = Да, удалить
forget-done = Готово: имя и история удалены.
forget-in-play = У вас есть ставка в игре. Доиграйте или выйдите из-за стола: /leave.

## Chips

balance-title = 💰 Баланс: <b>{ $balance }</b>
balance-in-play = И ещё в игре: { $chips }
bonus-paid = 🎁 Бонус дня ваш!
    Баланс: <b>{ $balance }</b> ({ $paid })
bonus-claimed = Сегодняшний бонус уже у вас.
    Баланс: <b>{ $balance }</b>
bonus-streak = Серия: { $days } { $days ->
    [one] день
    [few] дня
   *[other] дней
  } { $bar }
bonus-next = Следующий — { $chips } через { $wait }.
bonus-place = 🎯 Ваше место по точности за неделю: <b>{ $place }</b> · { $net }
rescue-paid = 🛟 Казино выручает! Баланс: { $balance } ({ $paid }).
rescue-wait = Новые { -chips } будут через { $wait }.
rescue-not-needed = Казино выручает, только когда не хватает на минимальную ставку. Вам пока хватает, если считать и { -chips } в игре.
reminder = 🎁 Вас ждёт бонус дня. Заберите его сегодня, чтобы серия росла.
reminders-on = 🔔 Напомню раз в день, после { $hour }:00, если бонус ещё не получен.
reminders-off = 🔕 Напоминания выключены.
button-remind-on = 🔔 Напоминать о бонусе
button-remind-off = 🔕 Не напоминать
button-news = 📣 Объявления
button-news-on = 🔔 Присылать объявления
button-news-off = 🔕 Не присылать объявления
news-on = 🔔 Объявления включены.
news-off = 🔕 Объявления выключены.
bad-switch = Не понимаю: напишите «вкл» или «выкл».

## Rankings, statistics, achievements

top-title-skill = 🎯 <b>Точность</b> · { $board } · { $period }
top-title-net = 🏆 <b>Выигрыш</b> · { $board } · { $period }
top-title-rich = 💰 <b>Самые богатые</b> · { $board }
top-skill = Точность
top-net = Выигрыш
top-chat = Этот чат
top-all = Все игроки
top-week = Неделя
top-ever = Всё время
top-last = Прошлая
top-rich = Богатые
top-empty = Здесь пока никого.
top-own = { $name }, ваше место: <b>{ $place }</b> · { $net }
top-unranked = { $name }, сыграйте раздачу, чтобы занять место.
top-needs = { $name }, до места в списке осталось ходов: { $count }.
top-note-skill = <i>Точность — доля верных ходов без подсказки. Ставки и везение на неё не влияют.</i>
top-note-net = <i>Считается только игра за столом, без бонуса дня и турниров.</i>
top-note-rich = <i>Среди тех, кто заходил за последние 30 дней.</i>
top-unlisted = Вы скрыты из общего списка.
button-top-hide = Скрыть меня
button-top-show = Показывать меня

no-rounds = Сыгранных раздач пока нет.
title-0 = Новичок
title-1 = Любитель
title-2 = Завсегдатай
title-3 = Знаток
title-4 = Эксперт
title-5 = Мастер
title-6 = Гроссмейстер
title-reached = 🎖 Новое звание: { $title }
stats-title = 📊 <b>{ $name }</b> · { $title }
stats-next-title = До звания «{ $title }»:
    • верных ходов: { $right } из { $needed }
    • точность последних { $recent } ходов: { $percent }%, нужно { $wanted }%
stats-accuracy = 🎯 <b>Точность: { $percent }</b> · ходов: { $count }
stats-week = Неделя с { $monday }: { $percent } · ходов: { $count }
stats-costly = Дороже всего ошибки с руками: { $kinds }.
stats-tournaments = 🏆 Турниров: { $played } · доиграно: { $finished } · кубков: { $trophies }
kind-hard = жёсткие { $points }
kind-soft = мягкие { $points }
kind-pair = пара { $points }-{ $points }
stats-game-brief = <b>{ $game }</b> · раздач: { $rounds } · итог: { $net }
stats-game = <b>{ $game }</b>
    Раздач: { $rounds } · итог: { $net }
    Побед: { $wins } · ничьих: { $pushes } · поражений: { $losses }
    Блэкджеков: { $blackjacks } · бонусов: { $bonuses }
    Лучший выигрыш: { $best }
    Лучшая серия побед: { $streak }
stats-mistakes = Цена ошибок: { $cost }
graph-title = Баланс: { $balance }
graph-caption = 📈 { $name }: баланс после каждой раздачи. Раздач на графике: { $rounds }.

achievements-title = 🏅 <b>Достижения</b> · { $name } · { $earned } из { $total }
achievements-anywhere = В любой игре
achievement-unlocked = Достижение: { $name }
achievement-blackjack = Блэкджеков: { $count }
achievement-four-hands = Четыре руки на одном боксе
achievement-redouble = Победа с повторным удвоением
achievement-five-cards = Бонус за 21 из пяти карт
achievement-six-cards = Бонус за 21 из шести карт
achievement-seven-cards = Бонус за 21 из семи карт
achievement-mixed-678 = Бонус за 6-7-8
achievement-suited-678 = Бонус за 6-7-8 одной масти
achievement-mixed-777 = Бонус за 7-7-7
achievement-suited-777 = Бонус за 7-7-7 одной масти
achievement-super-777 = Супербонус 50:1
achievement-five-wins = Побед подряд: { $count }
achievement-veteran = Раздач в одной игре: { $count }
achievement-week-streak = Бонусов дня подряд: { $count }
achievement-double-won = Победа с удвоением
achievement-split-won = Победа всех рук после разделения
achievement-right-run = Верных ходов подряд: { $count }
achievement-puzzle-streak = Задач дня подряд: { $count }
achievement-perfect-puzzles = Задач дня без ошибок: { $count }
achievement-finisher = Доиграно турниров: { $count }
achievement-trophies = Кубков: { $count }

## History and proofs

history-title = 🕘 <b>История</b> · { $name }
history-note = Страница { $page }. Нажмите на раздачу, чтобы увидеть ходы. ⚠️ — в ней была ошибка.
history-moves = <b>Ходы</b>
history-more-moves = И ещё ходов: { $count }. Все они есть в файле по кнопке «Проверить».
history-missing = В вашей истории нет такой раздачи.
history-tournament = 🏆 Турнирная раздача: на кошелёк она не влияет.
button-newer = ‹ Новее
button-older = Раньше ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (автоматически)
move-mistake = ⚠️ { $move }. Лучше «{ $better }», цена ошибки: { $cost }

seed-about = 🔒 <b>Честная тасовка</b>

    Порядок карт задаёт секретный ключ. Ещё до ставок стол показывает отпечаток этого ключа, а после раздачи /verify раскрывает сам ключ. Подменить его незаметно нельзя: отпечаток не сойдётся.
seed-commitment = Отпечаток этой раздачи целиком (SHA-256):
    <code>{ $hash }</code>
seed-phrase = { $name }, ваша фраза: { $phrase }
seed-phrase-later = { $name }, ваша фраза: { $phrase }. Карты уже перетасованы, она подействует со следующей раздачи.
seed-usage = В тасовку можно добавить свою фразу: напишите /seed и любой текст до { $limit } знаков. Если задать её, уже увидев отпечаток, бот не сможет заранее подобрать удобный ему ключ.
seed-public = 👁 Фраза не тайна: за общим столом её увидит каждый, кто проверит раздачу. Убрать её: <code>/seed -</code>
seed-removed = Фраза убрана.
button-seed-remove = Убрать фразу
seed-too-long = Фраза длиннее { $limit } знаков. Сократите её; прежняя пока остаётся.
proof-title = 🔎 <b>{ $game }</b> · раздача{"\u00A0"}{ $number }
place-private = личный стол
place-group = стол в группе
place-inline = стол в чате
place-tournament = турнир
proof-seed = Отпечаток: <code>{ $hash }</code>
    Ключ: <code>{ $seed }</code>
proof-phrases = Фразы: { $phrases }
proof-how = Сверьте отпечаток с тем, что был на столе. Карты и выплаты проверит <code>blackjack-bot verify { $file }</code>
proof-page = Сверьте отпечаток с тем, что был на столе. Карты проверит страница по кнопке ниже.
proof-upload = Сверьте отпечаток с тем, что был на столе. Чтобы проверить карты, откройте страницу по кнопке ниже и выберите файл { $file }.
proof-none = Проверять пока нечего: сначала доиграйте раздачу.
proof-missing = Завершённой раздачи с таким номером нет. Последнюю покажет /verify.

## Coaching

drill-title = 🎓 <b>Тренировка</b> · { $game }
drill-about = Десять рук, без { -chips(form: "genitive") }. Чаще попадаются те, в которых вы ошибались.
drill-number = <b>Рука { $number } из { $hands }</b>
drill-hand = У вас: { $hand }

    Ваш ход?
drill-right = ✅ Верно: с { $hand } против { $up } — «{ $action }».
drill-odds = <i>Средний итог при ставке { $bet }: { $values }.</i>
drill-score = Верно: { $right } из { $hands }
puzzle-title = 🧩 <b>Задача дня { $date }</b> · { $game }
puzzle-about = Десять рук, одни и те же для всех: от простых к трудным. Попытка одна.
puzzle-streak = 🔥 Дней подряд: { $days }. Новая задача — завтра.
puzzle-others = { $count ->
    [0] Сегодня вы решили её раньше всех.
    *[other] У других в среднем { $average } из { $hands }. Решивших: { $count }.
    }
puzzle-boast = 🧩 Блэкджек, задача дня { $date }. А у вас сколько?
drill-wrong = ⚠️ С { $hand } против { $up } лучше <b>«{ $best }»</b>, а не «{ $action }».

chart-caption = 🧭 <b>{ $game }</b>: стратегия для правил этого стола. Строка — ваша рука, столбец — карта дилера. В мягкой руке туз считается за 11.
chart-dealer = дилер
chart-hard = Жёсткие руки
chart-soft = Мягкие руки (туз за 11)
chart-pairs = Пары
chart-doubled-hard = После удвоения: жёсткие
chart-doubled-soft = После удвоения: мягкие
chart-letter-hit = Е
chart-letter-stand = Х
chart-letter-double = У
chart-letter-split = Р
chart-letter-surrender = С
chart-note-otherwise = Если удвоить или сдаться нельзя, берите карту.
chart-note-else-stand = «Ух», «Сх»: а если так нельзя — «Хватит».
chart-note-cards = Х4: «Хватит», но с четырьмя картами и больше — «Ещё».
chart-note-any = Берите, если возможны 6-7-8 или 7-7-7.
chart-note-suited = Берите, если возможны 6-7-8 или 7-7-7 одной масти.
chart-note-spades = Берите, если возможны 6-7-8 или 7-7-7 в пиках.
chart-note-insurance = Страховка и равные деньги невыгодны.

## Rules

rules-title = 📖 <b>{ $game }</b>
rules-goal = Наберите больше дилера, но не больше 21. Картинки — по 10, туз — 11 или 1. Блэкджек — 21 на первых двух картах, не после разделения.
rules-brief = Наберите больше дилера, но не больше 21.
rules-terms = <i>Бокс</i> — место для ставки: каждому боксу сдают свои карты, и можно занять несколько. <i>Мягкая рука</i> — с тузом за 11: Т и 6 — это 7/17, и от одной карты перебора не будет.
rules-table = Стол
rules-limits = Ставка — от { $min } до { $max }. Мест для ставок (боксов): { $boxes }.
rules-decks = Колод: { $decks }. Тасуются перед каждой раздачей.
rules-decks-no-tens = Колод: { $decks }, без десяток (В, Д и К остаются). Тасуются перед каждой раздачей.
rules-dealer-stands = Дилер берёт карты, пока у него 16 или меньше, и останавливается на любых 17.
rules-dealer-hits-soft = Дилер берёт карты, пока у него 16 или меньше, а также на мягких 17.
rules-no-hole-card = Вторую карту дилер берёт после игроков. Если у него блэкджек, проигрывают и ставки на удвоение и разделение.
rules-hole-card = Закрытую карту дилер заранее не смотрит. Если у него блэкджек, проигрывают и ставки на удвоение и разделение.
rules-peek = Если у дилера туз или карта в 10 очков, он сразу проверяет, нет ли у него блэкджека.
rules-moves = Ходы
rules-button-hit = «Ещё» — взять карту, «Хватит» — остановиться.
rules-button-double = «Удвоить» — удвоить ставку и взять ровно одну карту.
rules-button-split = «Разделить» — сделать из пары две руки, каждую со своей ставкой.
rules-button-surrender = «Сдаться» — выйти из раздачи и вернуть половину ставки.
rules-double-two_cards = Удвоение — на любых двух картах; сдают одну карту.
rules-double-any_cards = Удвоение — на любом числе карт; сдают одну карту.
rules-double-9_to_11 = Удвоение — только на двух картах с суммой 9, 10 или 11; сдают одну карту.
rules-redouble = Удвоить одну руку можно до { $times } раз.
rules-split = Пару можно разделить, до { $hands } рук на боксе.
rules-aces-free = Разделённые тузы играют как обычно.
rules-aces-one_card = Разделённым тузам сдают по одной карте.
rules-aces-resplit = Разделённым тузам сдают по одной карте; новую пару тузов можно разделить снова.
rules-surrender = Сдаться и вернуть половину ставки можно { $when }.
rules-surrender-first = на первых двух картах
rules-surrender-split = после разделения
rules-surrender-double = после удвоения
rules-no-surrender = Сдаваться нельзя.
rules-insurance = Страховка против туза стоит полставки и платит { $odds }.
rules-even-money = С блэкджеком против туза можно взять «равные деньги»: верный выигрыш 1:1.
rules-payouts = Выплаты
rules-pays = Выигрыш — 1:1, блэкджек — 3:2, при ничьей ставка возвращается.
rules-tie-dealer = Два блэкджека — выигрывает дилер.
rules-tie-push = Два блэкджека — ничья.
rules-tie-player = Два блэкджека — выигрываете вы.
rules-tie-player_unless_ace = Два блэкджека — выигрываете вы, но против туза это ничья.
rules-21-wins = Ваши 21 проигрывают только блэкджеку дилера.
rules-bonuses = Бонусы за 21
rules-super-same-suit = , если она той же масти
rules-super-unsplit = , но не после разделения
rules-bonus-doubled = Бонусы платятся и после разделения, и после удвоения.
rules-bonus-undoubled = Бонусы платятся после разделения, но не после удвоения.
rules-surprises = Чем эта игра необычна
surprise-dealer-blackjack = Блэкджек дилера бьёт всё: и ваш блэкджек, и набранные 21.
surprise-early-surrender = Сдаться можно ещё до того, как известна вторая карта дилера.
surprise-cheap-insurance = Страховка платит 1:1, а не 2:1.
surprise-seven-cards = За 21 из семи карт платят меньше, чем из шести.
surprise-tie-under-ace = Против туза два блэкджека дают ничью, поэтому предлагают равные деньги.
surprise-peek-under-ace = С тузом дилер тоже проверяет блэкджек — после страховки.
rules-edge = Преимущество казино, если играть без ошибок
rules-edge-house = Особые правила этого стола могут его только повысить.

## Settings

settings-title = ⚙️ <b>Настройки стола</b> · { $game }
settings-note = Действуют со следующей раздачи и не касаются уже сделанных ставок.
settings-admins = Менять их могут администраторы группы.
settings-brief = ⚙️ Настройки уже открыты выше.
button-section-when = 🕕 Когда и где
button-section-stakes = 🪙 Ставки, ходы
button-section-house = 📖 Правила
button-section-people = 👥 Игроки
button-section-barred = 🚫 Отстранённые
settings-section-when = 🕕 <b>Когда и где играть</b>
    Часы — по поясу { $zone }. Стол в одном сообщении я закреплю, если у меня есть такое право.
settings-section-stakes = 🪙 <b>Ставки и ходы</b>
    Изменения действуют со следующей раздачи.
settings-section-house = 📖 <b>Особые правила</b>
    Они не улучшают шансы игрока и действуют со следующей раздачи.
settings-section-people = 👥 <b>Недавние игроки</b>
    Нажмите на имя, чтобы отстранить человека от игры в этом чате.
settings-section-barred = 🚫 <b>Отстранённые</b>
    Нажмите на имя, чтобы вернуть человека в игру.
setting-opens = С { $value }
setting-closes = до { $value }
setting-always = Круглосуточно
setting-tournaments_only = Только турниры, без стола
setting-pinned = Стол в одном сообщении
setting-min_bet = Ставка от { $value }
setting-max_bet = до { $value }
setting-betting_seconds = На ставки: { $value }
setting-turn_seconds = На ход: { $value }
setting-tidy = Удалять мои ответы через 90 с
setting-tournaments_locked = Турниры начинают только админы
setting-double-9-to-11 = Удвоение только на 9–11
setting-no-resplit = Без повторного разделения
setting-no-surrender = Сдаваться нельзя
setting-hole-card = Закрытая карта, дилер не смотрит
setting-peek = Закрытая карта, дилер смотрит
setting-hints = Подсказки разрешены
setting-game_locked = Игру выбирают только админы
setting-only_topic = Играть только в одной теме
setting-close = Закрыть стол
setting-open = Открыть стол
settings-choose-opens = Во сколько стол открывается ({ $zone }):
settings-choose-closes = Во сколько стол закрывается ({ $zone }):
settings-choose-min_bet = Минимальная ставка на бокс:
settings-choose-max_bet = Максимальная ставка на бокс:
settings-choose-betting_seconds = Сколько принимать ставки:
settings-choose-turn_seconds = Сколько ждать хода:

## For the operator's admins

admin-status = <b>Состояние</b>
    Игроков: { $players }
    В кошельках: { $wallets }
    В игре: { $escrow }
    Активных столов: { $tables }
    Сыграно раздач: { $rounds }
    Очередь записи: { $queue }
admin-only = Эта команда — только для владельцев бота.
admin-usage = Укажите номер игрока или @имя, а где нужно — ещё и число: /player 123, /player 123 7, /grant 123 500, /take 123 500, /ban 123, /unban 123.
admin-not-yourself = Владельца бота заблокировать нельзя: ни себя, ни другого.
admin-unknown-player = Игрока { $id } нет. По @имени я нахожу только тех, кто писал мне под этим именем.
admin-today = Сегодня
admin-week = За семь дней
admin-usage-of = <b>{ $period }</b>
    Активных игроков: { $players }, новых: { $newcomers }
    Раздач: { $rounds }, групп: { $groups }
plot-players = Активные игроки
plot-newcomers = Новые игроки
plot-rounds = Раздачи
plot-groups = Группы
admin-wallet = Баланс: { $balance }, в игре: { $escrow }
admin-is-banned = 🚫 Доступ закрыт
admin-transfers = <b>Движение { -chips(form: "genitive") }</b>
admin-rounds = Последние раздачи:
admin-no-such-round = У этого игрока нет раздачи с таким номером.
transfer-start = стартовый баланс
transfer-bonus = бонус дня
transfer-rescue = помощь казино
transfer-admin = администратор
transfer-stake = ставка
transfer-settle = расчёт
transfer-prize = приз турнира
told-adjusted = Администратор изменил ваш баланс: { $change }. Теперь у вас { $balance }.
told-banned = Администратор закрыл вам доступ к игре. Удалить свои данные можно командой /forget.
told-unbanned = Доступ к игре для вас снова открыт.
announce-usage = Напишите текст после команды: /announce и до { $limit } знаков.
announce-draft = <i>Так это увидят игроки. Отправить? Получателей: { $audience }.</i>
announce-sending = <i>Отправляю: { $tried } из { $audience }, доставлено { $delivered }.</i>
announce-paused = <i>Рассылка остановлена: данные восстановлены из резервной копии. В копии отправлено { $tried } из { $audience }, но до восстановления могло уйти больше. Если продолжить, кто-то получит объявление дважды.</i>
announce-sent = <i>Готово: доставлено { $delivered } из { $tried }.</i>
announce-stopped = <i>Отменено. Доставлено: { $delivered }.</i>
button-announce-send = 📣 Отправить всем
alarm-backup = ⚠️ Резервная копия не создана: <code>{ $cause }</code>
alarm-new-database = ⚠️ Бот запущен с новой, пустой базой: <code>{ $cause }</code>. Если запуск не первый, прежние игроки и { -chips } потеряны или лежат в другом месте: проверьте DATABASE_PATH и постоянный диск.
alarm-row = ⚠️ Повреждённая запись отложена в таблицу set_aside, ставки с неё возвращены: <code>{ $cause }</code>
doctor-sample = Проверка связи: это сообщение сейчас исчезнет.
admin-too-much = Столько забрать нельзя. { $name }: баланс { $balance }.
admin-adjusted = Готово. { $name }: баланс { $balance }.
admin-banned = { $name }: доступ закрыт.
admin-unbanned = { $name }: доступ открыт.

## Tournaments

rounds = { $count }{"\u00A0"}раздач
tournament-setup = 🏆 <b>Новый турнир</b>
tournament-rules = У каждого на турнир { $stack }, кошелёк не участвует. Играете в личном чате, когда удобно: один бокс, ставки от { $min } до { $max }, без подсказок. Побеждает тот, кто сыграл все раздачи и набрал больше { -chips(form: "genitive") }.
tournament-rules-brief = Каждый играет в личном чате. У кого в конце больше { -chips(form: "genitive") }, тот и победил.
tournament-lasts-15 = 15 минут
tournament-lasts-60 = Час
tournament-lasts-1440 = Сутки
tournament-daily = Турнир дня
tournament-group = Турнир группы
tournament-friends = Турнир друзей
tournament-title = 🏆 <b>{ $name }</b> · { $game } · { $rounds }
tournament-ends = ⏳ Конец: { $when }
tournament-over = 🏁 Турнир завершён.
tournament-recounted = ⚠️ Итоги пересчитаны: данные восстановлены из резервной копии. Прежние итоги, если они были, не действуют.
tournament-prizes = 🎁 Каждому, кто доиграет, — { $each } в кошелёк. Если доиграют трое, за первое место ещё { $first }; если шестеро, за второе — { $second }; если девять, за третье — { $third }.
tournament-empty = Сыгранных раздач нет.
tournament-out = { -chips } кончились
tournament-entrants = Участников: { $count }
tournament-trophy = За первое место — кубок 🏆
tournament-own = Ваше место: <b>{ $place }</b> · { $result } · { $played }/{ $rounds }
tournament-unranked = Место появляется после первой сыгранной раздачи.
tournament-barred = Вам сейчас нельзя играть в этой группе, поэтому и её турнир для вас закрыт.
tournament-fine = За несыгранные раздачи: { $fine }
tournament-prize = 🎁 Приз уже в кошельке: { $prize }
tournament-invitation = В вашей группе начался турнир.
tournament-end-question = Завершить турнир сейчас? Начатые раздачи я доиграю сам. Кто не сыграл все раздачи, окажется ниже тех, кто сыграл.
tournament-unknown = Такого турнира нет. Проверьте ссылку или откройте /tournament.
tournament-ended = Этот турнир уже завершён.
tournament-running = Турнир уже идёт: сначала завершите его.
tournament-chat-closed = Пока стол закрыт, турниры не начинают.
tournament-admins-only = Турниры здесь начинают администраторы.
tournament-not-yours = Завершить может автор турнира или админ.
tournament-above = Таблица турнира чуть выше ↑
tournament-begun = Турнир начался!
tournament-closing = Подвожу итоги.
tournament-following = Когда здесь начнётся турнир, я напишу вам лично. Для этого сначала откройте чат со мной и нажмите «Старт». Передумаете — нажмите эту кнопку ещё раз.
tournament-not-following = Больше звать не буду.
contest-title = 🏆 <b>ТУРНИР</b> · { $game } · раздача { $number } из { $rounds }
contest-stack = 🪙 Турнирные { -chips }: <b>{ $stack }</b>
contest-place = Место: { $place }
contest-behind = Место: { $place } · до лидера: { $gap }
contest-done = 🏁 Все раздачи сыграны. Место сообщу, когда турнир закончится.
contest-out = 🏁 На минимальную ставку не хватает: турнир для вас окончен.
contest-closed = 🏁 Турнир завершён.
plot-stacks = Счёт лидеров по раздачам
button-tournament = 🏆 Турниры
button-todays-puzzle = 🧩 Задача дня
button-todays-tournament = 🏆 Турнир дня
button-begin = Начать
button-enter = Участвовать
button-enter-daily = Участвовать в турнире дня
button-continue = Продолжить
button-share = Позвать друзей
button-own-tournament = ➕ Свой турнир
button-end = Завершить
button-end-confirm = Да, завершить
button-another = Ещё турнир
button-standings = 🏆 Таблица турнира
button-follow = 🔔 Звать меня
button-unfollow = 🔕 Больше не звать
