"""Sockets, static files and limits."""
