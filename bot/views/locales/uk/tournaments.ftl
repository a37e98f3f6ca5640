# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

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
tournament-title = 🏆 <b>{ $name }</b>
    { $game } · { $rounds }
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
tournament-goes-on = Турнір триває.
tournament-following = Коли тут почнеться турнір, я напишу вам особисто. Для цього спершу відкрийте чат зі мною й запустіть мене. Передумаєте — натисніть цю кнопку ще раз.
tournament-not-following = Більше не кликатиму.
contest-title = 🏆 <b>ТУРНІР</b> · { $game }
    Роздача { $number } із { $rounds }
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

words-command-tournament = турнір, турніри
command-tournament = турніри
