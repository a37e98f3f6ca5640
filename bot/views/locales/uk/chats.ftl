# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## Settings

settings-title = ⚙️ <b>Налаштування столу</b> · { $game }
settings-note = Діють із наступної роздачі й не стосуються вже зроблених ставок.
settings-admins = Налаштування змінюють адміністратори.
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
settings-other-hour = Оберіть і другу годину. Доти стіл відкритий цілодобово.
toast-other-hour = Тепер оберіть другу годину.
settings-choose-min_bet = Мінімальна ставка на бокс:
settings-choose-max_bet = Максимальна ставка на бокс:
settings-choose-betting_seconds = Як довго приймати ставки:
settings-choose-turn_seconds = Як довго чекати на хід:

admins-only = Це можуть лише адміністратори групи.
admins-anonymous = Адмініструєте анонімно? Надішліть це від імені групи й натисніть знову: { $command }
admins-vouched = Код прийнято. Той, кому його показано, може 15 хвилин змінювати налаштування.
admins-code-wrong = Такого коду я не давав, або він застарів. Натисніть будь-яку кнопку нижче, щоб отримати новий.
admins-unknown = Не вдалося перевірити ваші права. Спробуйте ще раз.
kick-usage = Надішліть цю команду у відповідь на повідомлення гравця.
kick-with-my-name = Якщо це мені, дайте відповідь на те саме повідомлення командою { $command }
kicked = 🚫 { $name } більше не грає в цьому чаті.
unkicked = { $name } знову може грати в цьому чаті.
toast-barred = { $name } більше не грає тут.
toast-unbarred = { $name } знову може грати.
toast-not-yourself = Себе відсторонити не можна.
