# Model-translated from the Russian and English catalogs. Corrections from native speakers are welcome.

reminder-last = Este es el último recordatorio. Volverán con el próximo bono que se recoja.
pin-refused = 📌 No puedo fijar la mesa. Administradores, denme permiso para fijar mensajes y la fijaré yo mismo.
