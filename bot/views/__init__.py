"""State in, text and buttons out; and what people type or press, parsed. Pure."""
