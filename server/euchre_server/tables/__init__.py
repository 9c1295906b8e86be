"""Seats, presence, pace and timers. One command at a time per table."""
