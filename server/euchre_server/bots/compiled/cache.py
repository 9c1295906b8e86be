"""Where compiled code is kept between runs."""

import os
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from pickle import UnpicklingError
from tempfile import TemporaryFile
from typing import TypeVar

from platformdirs import user_cache_path

T = TypeVar("T")


def cache_folder() -> Path | None:
    """The first folder that can be written to, if any. The package's own is never used.

    Numba notices a change only in a function's own file, not in those it calls into, so each
    version of this package's source has a folder of its own.
    """
    source = sha256()
    for path in sorted(Path(__file__).parent.glob("*.py")):
        source.update(path.read_bytes())
    chosen, home = os.environ.get("EUCHRE_CACHE"), os.environ.get("EUCHRE_HOME")
    for root in (chosen, user_cache_path("euchre"), home and Path(home, "cache")):
        if root and _is_writable(folder := Path(root, f"compiled-{source.hexdigest()[:16]}")):
            return folder
    return None


def with_repair(load: Callable[[], T]) -> T:
    """Run something that loads compiled code, and rebuild the cache if it proves damaged.

    Numba renames each file into place, so an interrupted compile is safe. A power cut is not.
    """
    try:
        return load()
    except (UnpicklingError, EOFError):
        if folder := cache_folder():
            for path in folder.rglob("*.nb?"):
                path.unlink(missing_ok=True)
        return load()


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
