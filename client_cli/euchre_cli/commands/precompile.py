"""`euchre precompile`: compile Expert now, not when somebody first wants it."""

from euchre_protocol.errors import EuchreError
from euchre_server.bots.compiled.cache import cache_folder
from euchre_server.bots.levels import make_bot


def precompile() -> None:
    """Compile Expert for this processor, and keep it in EUCHRE_CACHE or your cache folder."""
    if (folder := cache_folder()) is None:
        raise EuchreError("No cache folder can be written to. Set EUCHRE_CACHE to one.")
    make_bot("expert")
    print(f"Expert is compiled, in {folder}")
