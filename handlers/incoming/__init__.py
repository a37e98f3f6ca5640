"""Receives Telegram's updates and takes each to its handler."""
