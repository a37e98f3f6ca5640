## Menu and help

welcome = 👋 <b>Добро пожаловать за стол!</b>
    Играем в блэкджек на игровые { -chips }. Никогда не играли? Научу за четверть часа.
welcome-wallet = Ваш баланс: { $balance }.
welcome-bonus = 🎁 Вас ждёт бонус дня.
welcome-back = 👋 <b>С возвращением, { $name }!</b>
    Ваше звание: { $title }.
welcome-puzzle = 🧩 Задача дня ещё не решена.
welcome-tournament = 🏆 Идёт турнир дня: приз получит каждый, кто доиграет.
welcome-in-round = ▶️ <b>У вас не доиграна раздача.</b>
welcome-review = 🎓 Рук для повторения: { $count }.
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
help-words = В личном чате можно и без команд: «100», «раздать», «ещё», «16 против 10», «что такое сплит».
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
button-next = Дальше ›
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
bot-description = Блэкджек и испанский блэкджек: один на один или с друзьями в любом чате. Уроки с нуля, разбор ошибок, задача дня, турниры и тасовка, которую можно проверить. Играем на игровые { -chips }: их нельзя купить, продать или передать.
bot-short_description = Блэкджек на игровые { -chips }: один на один и с друзьями, с честной тасовкой.

language-title = 🌐 <b>Язык · Language</b>
language-in-group = Язык группы выбирают администраторы. Свой язык можно выбрать в личном чате со мной.
language-yours = Теперь ваш язык — русский.
unknown-language = Такого языка у меня нет.
leave-question = 🚪 <b>{ $name }, выйти из-за стола?</b>

    Ставка не вернётся. Руку я доиграю за вас: буду брать карты, пока очков 11 или меньше, а потом остановлюсь.
leave-brief = ваша рука ещё в игре. Чтобы всё равно выйти, отправьте /leave.
button-leave-confirm = Да, выйти
button-all-commands = Все команды
