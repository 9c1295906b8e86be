"""The screens away from a live table."""
