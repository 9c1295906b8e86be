"""Where compiled code is kept between runs."""

import os
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

from platformdirs import user_cache_path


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


def clear_cache() -> None:
    if folder := cache_folder():
        for path in folder.rglob("*.nb?"):
            path.unlink(missing_ok=True)


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
