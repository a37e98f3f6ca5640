# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

## History and proofs

history-title = 🕘 <b>Історія</b> · { $name }
history-note = Сторінка { $page }. Натисніть на роздачу, щоб побачити ходи. ⚠️ — у ній була помилка.
history-moves = <b>Ходи</b>
history-more-moves = І ще ходів: { $count }. Усі вони є у файлі, який надсилає кнопка «Перевірити».
history-missing = У вашій історії немає такої роздачі.
history-tournament = 🏆 Турнірна роздача: на гаманець вона не впливає.
history-choose = Оберіть роздачу:
button-newer = ‹ Новіші
button-older = Давніші ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (автоматично)
move-mistake = ⚠️ { $move }. Краще «{ $better }», ціна помилки: { $cost }

seed-about = 🔒 <b>Чесне тасування</b>

    Порядок карт визначає секретний ключ. Ще до ставок стіл показує відбиток цього ключа, а після роздачі /verify розкриває сам ключ. Непомітно підмінити його неможливо: відбиток не збіжиться.
seed-commitment = Відбиток (SHA-256):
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
