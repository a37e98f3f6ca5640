reminder-last = This is the last reminder: I will stop here. Claim a bonus, and reminders start again.
pin-refused = 📌 I cannot pin the table. Admins, give me the right to pin messages, and I will pin it myself.
