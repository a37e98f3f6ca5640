# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Menu and help

welcome = 👋 <b>Ласкаво просимо до столу!</b>
    Граємо в блекджек на ігрові { -chips }. Ніколи не грали? Навчу за чверть години.
welcome-wallet = Ваш баланс: { $balance }.
welcome-bonus = 🎁 На вас чекає бонус дня.
welcome-back = 👋 <b>{ $name }, з поверненням!</b> Ваше звання: { $title }.
welcome-puzzle = 🧩 Задачу дня ще не розв’язано.
welcome-tournament = 🏆 Триває турнір дня: приз отримають усі, хто дограє.
welcome-in-round = ▶️ <b>У вас є недограна роздача.</b>
welcome-review = 🎓 Рук для повторення: { $count }.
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
help-words = В особистому чаті можна й без команд: «100», «роздати», «ще», «16 проти 10», «що таке спліт».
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
button-next = Далі ›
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
button-all-commands = Усі команди
