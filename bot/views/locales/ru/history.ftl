## History and proofs

history-title = 🕘 <b>История</b> · { $name }
history-note = Страница { $page }. Нажмите на раздачу, чтобы увидеть ходы. ⚠️ — была ошибка.
history-moves = <b>Ходы</b>
history-more-moves = И ещё ходов: { $count }. Все они есть в файле по кнопке «Проверить».
history-missing = В вашей истории нет такой раздачи.
history-tournament = 🏆 Турнирная раздача: на кошелёк она не влияет.
history-choose = Выберите раздачу:
button-newer = ‹ Новее
button-older = Раньше ›
move-own = ✓ { $move }
move-hinted = 💡 { $move }
move-forced = ⏱ { $move } (автоматически)
move-mistake = ⚠️ { $move }. Лучше «{ $better }», цена ошибки: { $cost }

seed-about = 🔒 <b>Честная тасовка</b>

    Порядок карт задаёт секретный ключ. Ещё до ставок стол показывает отпечаток этого ключа, а после раздачи /verify раскрывает сам ключ. Подменить его незаметно нельзя: отпечаток не сойдётся.
seed-commitment = Отпечаток (SHA-256):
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
