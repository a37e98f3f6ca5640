## Settings

settings-title = ⚙️ <b>Настройки стола</b> · { $game }
settings-note = Действуют со следующей раздачи и не касаются уже сделанных ставок.
settings-admins = Настройки меняют администраторы.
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
setting-hole-card = Закрытая карта без проверки
setting-peek = Закрытая карта с проверкой
setting-hints = Подсказки разрешены
setting-game_locked = Игру выбирают только админы
setting-only_topic = Играть только в одной теме
setting-close = Закрыть стол
setting-open = Открыть стол
settings-choose-opens = Во сколько стол открывается ({ $zone }):
settings-choose-closes = Во сколько стол закрывается ({ $zone }):
settings-other-hour = Выберите и второй час. До тех пор стол открыт круглосуточно.
toast-other-hour = Теперь выберите второй час.
settings-choose-min_bet = Минимальная ставка на бокс:
settings-choose-max_bet = Максимальная ставка на бокс:
settings-choose-betting_seconds = Сколько принимать ставки:
settings-choose-turn_seconds = Сколько ждать хода:

admins-only = Это могут только администраторы группы.
admins-anonymous = Вы анонимный администратор? Отправьте от имени группы и нажмите снова: { $command }
admins-vouched = Код принят. Тот, кому он был показан, может 15 минут менять настройки.
admins-code-wrong = Такого кода я не давал, или он устарел. Нажмите любую кнопку ниже, чтобы получить новый.
admins-unknown = Не удалось проверить ваши права. Попробуйте ещё раз.
kick-usage = Отправьте эту команду в ответ на сообщение игрока.
kick-with-my-name = Если это мне, ответьте на то же сообщение командой { $command }
kicked = 🚫 { $name } больше не играет в этом чате.
unkicked = { $name } снова может играть в этом чате.
toast-barred = { $name } больше не играет здесь.
toast-unbarred = { $name } снова может играть.
toast-not-yourself = Себя отстранить нельзя.
