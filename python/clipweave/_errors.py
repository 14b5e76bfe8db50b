"""The command line's errors and warnings, as Python has them."""
import inspect
import warnings


class Error(Exception):
    """Any refusal. Its text is the command line's message."""


class FileError(Error, OSError):
    """A file could not be read or written."""


class InputError(Error, ValueError):
    """An argument or a file's content is wrong."""


class UnreachableError(Error):
    """No key or merge gives the wanted result."""


class ClipweaveWarning(UserWarning):
    """The call worked, but something was guessed, left out or lost."""


BY_EXIT_CODE = {1: FileError, 2: InputError, 3: UnreachableError, 130: KeyboardInterrupt}

for _public in (Error, FileError, InputError, UnreachableError, ClipweaveWarning):
    _public.__module__ = __package__


def warn(texts: list[str]) -> None:
    """Warns from the line that called into this package."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for text in texts:
        warnings.warn(text, ClipweaveWarning, stacklevel=level)
