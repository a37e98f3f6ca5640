"""Reads what people type and press."""
