# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

hint-usage = Önce elini, sonra krupiyenin kartını yaz; nasıl oynanacağını ve nedenini söyleyeyim:
    <code>/hint 16 vs 10</code>
    <code>/hint A7 vs 9</code>
    <code>/hint 8 8 vs as</code>
    <code>/hint katlanmış 12 vs 7</code>
hint-not-understood = Bu eli anlayamadım. Önce 4 ile 20 arasında bir toplam ya da kartlar, sonra krupiyenin tek kartı gerekir: 2’den asa kadar.
hint-bust = Bu 21’den fazla: el battı, hamle kalmadı.
hint-21 = 21 hamle istemez: el kendiliğinden durur. Sigortayı da alma, kazandırmaz.
hint-no-choice = Bu masanın kurallarına göre böyle bir elin seçeneği yok: kendiliğinden durur.
hint-game = <i>{ $game }</i>
hint-own-hand = 💡 Şu anda böyle bir el oynuyorsun. İpuçlu hamle doğru sayılmaz.
why-nothing = Henüz açıklanacak bir şey yok. Bir hamle yap ya da bir eli sor: “16 vs 10”.
refusal-own-hand = Şu anda böyle bir el oynuyorsun ve orada ipuçları kapalı. Hamleden sonra sor.
refusal-puzzle-hint = Bu el günün bulmacasında ve orada ipucu yok. Cevapla, sonra açıklayayım.
glossary-title = 📚 <b>Sözlük</b>

    Bir sözcük seç ya da sor: “bölmek nedir?”
term-here = <i>{ $game }, bu masada:</i>
term-not-here = Burada böyle bir hamle yok.
term-no-bonuses = Burada 21 bonusu yok.
term-blackjack = <b>Blackjack</b>, ilk iki kartla 21’dir: bir as ve 10 puanlık bir kart. 3:2 öder. Oyunun adı da budur: 21’i aşmadan krupiyeden çok toplamak gerekir.
term-hit = <b>“Kart”</b> bir kart çeker. İstediğin kadar çekebilirsin ama 21’i aşarsan batar ve kaybedersin.
term-stand = <b>“Dur”</b> başka kart çekmemektir. Sonra krupiye oynar ve toplamlar karşılaştırılır.
term-double = <b>“İkiye katla”</b> tek bir kart için bir o kadar daha yatırır. Çoğunlukla 10 ve 11 böyle oynanır.
term-redouble = <b>Yeniden katlama</b>, katlanmış bir eli katlamaktır: bahis bir kart daha için yine ikiye katlanır.
term-split = <b>“Böl”</b> (split) eş değerli iki karttan, her biri kendi bahsiyle iki el yapar. Aslar ve sekizliler genellikle bölünür; onlular ve beşliler hiç bölünmez.
term-surrender = <b>“Çekil”</b> eli bitirir ve bahsin yarısını geri verir. Yalnızca asa karşı 16 gibi en kötü ellerde kârlıdır.
term-insurance = <b>Sigorta</b>, krupiyenin asının blackjack olacağına dair ayrı bir bahistir. Ortalamada kaybettirir, o yüzden reddet.
term-even-money = <b>“Bire bir al”</b>, asa karşı blackjack’i beraberlik riskli 3:2 yerine hemen 1:1 öder. Ortalamada reddetmek daha iyidir.
term-soft = <b>Yumuşak el</b>, asın 11 sayıldığı eldir: A ile 6, 7/17 eder. Tek kartla batmaz, çünkü as 1 olur. Diğer bütün eller <b>serttir</b>.
term-bust = <b>Batmak</b>, 21’i aşmaktır. Krupiye sonradan batsa bile hemen kaybedersin.
term-push = <b>Beraberlik</b>, seninle krupiyenin toplamının eşit olmasıdır. Bahis geri gelir.
term-box = <b>Kutu</b>, bahsin konduğu yerdir. Her kutuya ayrı kart dağıtılır, birden fazla alabilirsin: <code>/bet 100 50</code>.
term-dealer = <b>Krupiye</b> herkesten sonra kasa için oynar; bir kartı baştan açıktır. Seçim yapmaz, sabit bir kuralla çeker.
term-bonus = <b>21 bonusu</b>, İspanyol oyunlarında daha yüksek ödemedir: beş ya da daha çok kart, 6-7-8 ve 7-7-7 için. <b>Günlük bonus</b> ise bedava { -chips } verir: /bonus.
term-accuracy = <b>İsabet</b>, masadaki doğru hamlelerinin oranıdır. Şans, bahis miktarı ve alıştırma onu etkilemez. İpuçlu hamle doğru sayılmaz.
button-term = 📚 Sözlük
button-term-blackjack = Blackjack
button-term-hit = Kart çekmek
button-term-stand = Durmak
button-term-double = Katlamak
button-term-redouble = Yeniden katlama
button-term-split = Bölmek
button-term-surrender = Çekilmek
button-term-insurance = Sigorta
button-term-even-money = Bire bir
button-term-soft = Yumuşak el
button-term-bust = Batmak
button-term-push = Beraberlik
button-term-box = Kutu
button-term-dealer = Krupiye
button-term-bonus = 21 bonusu
button-term-accuracy = İsabet
words-ask-against = vs
words-ask-dealer = krupiye*
words-ask-own = bende, elim*
words-ask-soft = yumuşak, yumusak
words-ask-pair = çift*, iki
words-ask-cards = kart, kartla
words-ask-doubled = katlanmış, katladıktan sonra
words-ask-split = bölünmüş, böldükten sonra
words-ask-suited = aynı tür*
words-ask-not-cards = a, da, ta
words-ask-why = neden, niye, niçin
words-ask-meaning = ne, nedir, kim, nasıl, demek, açıkla*
words-ask-numbers = iki, üç, dört, beş, alti, yedi, sekiz, dokuz, on, onbir, oniki, onüç, ondört, onbeş, onalti, onyedi, onsekiz, ondokuz, yirmi
words-ask-ranks = as aslar, ikili*, üçlü*, dörtlü*, beşli*, altili*, yedili*, sekizli*, dokuzlu*, onlu* resimli*, vale*, kiz, papaz*
words-term-blackjack = blackjack*
words-term-hit = kart çek*
words-term-stand = dur, durmak
words-term-double = katla*
words-term-redouble = yeniden katla*, tekrar katla*
words-term-split = böl*, çift*
words-term-surrender = çekil*
words-term-insurance = sigorta*
words-term-even-money = bire bir
words-term-soft = yumuşak, sert
words-term-bust = batma*
words-term-push = berabere*, beraberlik
words-term-box = kutu*
words-term-dealer = krupiye*
words-term-bonus = bonus*
words-term-accuracy = isabet*, doğruluk
