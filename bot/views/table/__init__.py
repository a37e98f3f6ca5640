"""A table's message, its buttons and its toasts."""
