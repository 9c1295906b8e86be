"""A training run's state on disk, so that a run that is stopped can go on."""

from os import fsync
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, Raw, msgpack

from euchre_protocol.errors import EuchreError

State = TypeVar("State")


def progress_of(file: Path) -> Path:
    return file.with_name(file.name + ".progress")


class Progress:
    def __init__(self, file: Path, recipe: str) -> None:
        """`recipe` has all that the result depends on. Only a run with the same one goes on."""
        self._path, self._recipe = progress_of(file), recipe

    def save(self, state: object) -> None:
        draft = self._path.with_name(self._path.name + ".part")
        try:
            with draft.open("wb") as file:
                file.write(msgpack.encode((self._recipe, state)))
                file.flush()
                fsync(file.fileno())
            draft.replace(self._path)
        except OSError as error:
            raise EuchreError(f"Can't write {self._path}: {error.strerror or error}.") from error

    def restore(self, kind: type[State]) -> State | None:
        """As it was last saved, if ever."""
        if not self._path.exists():
            return None
        try:
            recipe, state = msgpack.decode(self._path.read_bytes(), type=tuple[str, Raw])
            if recipe != self._recipe:
                raise EuchreError(
                    f"{self._path} is from an unfinished run with {recipe}. "
                    "Finish that run, or delete the file."
                )
            return msgpack.decode(state, type=kind)
        except (OSError, DecodeError) as error:
            raise EuchreError(
                f"Can't go on from {self._path}. Delete it to start again."
            ) from error
