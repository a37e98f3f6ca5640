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
admin-month = За 30 дней
admin-returns = <b>Новички вернулись</b>
    Назавтра: { $day }
    За неделю: { $week }
admin-out-of = { $part } из { $whole } ({ $percent })
admin-features = <b>Сколько людей пользовалось</b>
    Уроки: { $lessons }
    Задача дня: { $puzzle }
    Турниры: { $tournaments }
    Группы: { $groups }
admin-learning = <b>Точность</b>
    Прошли курс: { $graduates }
    Остальные: { $others }
admin-accuracy-of = { $percent } ({ $players } чел.)
admin-not-a-round = { $text } — не номер раздачи.
admin-not-an-amount = { $text } — не сумма. Нужно число от 0,5 до миллиарда, целое или с половиной: 1500 или 37,5.
admin-same-number = Раздача №{ $number } есть за несколькими столами. Какую открыть?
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
