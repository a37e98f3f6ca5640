# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

reminder-last = Це останнє нагадування: більше не турбуватиму. Заберете бонус — нагадуватиму знову.
pin-refused = 📌 Не можу закріпити стіл. Адміни, дайте мені право закріплювати повідомлення — і я закріплю його сам.
