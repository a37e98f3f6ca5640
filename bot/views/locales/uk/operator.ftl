# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
admin-month = За 30 днів
admin-returns = <b>Новачки повернулися</b>
    Наступного дня: { $day }
    За тиждень: { $week }
admin-out-of = { $part } з { $whole } ({ $percent })
admin-features = <b>Скільки людей користувалося</b>
    Уроки: { $lessons }
    Задача дня: { $puzzle }
    Турніри: { $tournaments }
    Групи: { $groups }
admin-learning = <b>Точність</b>
    Пройшли курс: { $graduates }
    Решта: { $others }
admin-accuracy-of = { $percent } (людей: { $players })
admin-not-a-round = { $text } — не номер роздачі.
admin-not-an-amount = { $text } — не сума. Потрібне число від 0,5 до мільярда, ціле або з половиною: 1500 або 37,5.
admin-same-number = Роздача №{ $number } є за кількома столами. Яку відкрити?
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
