# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

reminder-last = Das ist die letzte Erinnerung. Sobald ein Bonus abgeholt wird, erinnere ich wieder.
pin-refused = 📌 Ich kann den Tisch nicht anheften. Admins, gebt mir das Recht, Nachrichten anzuheften, dann hefte ich ihn selbst an.
