# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

reminder-last = Este é o último lembrete. Pegue um bônus e eles voltam.
pin-refused = 📌 Não consigo fixar a mesa. Admins, deem-me permissão para fixar mensagens e eu mesmo a fixo.
