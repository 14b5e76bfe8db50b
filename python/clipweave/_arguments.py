"""Python's values as the command line's words, so that one parser checks both and gives the same messages."""
import numbers
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from . import _native
from ._errors import InputError
from ._table import Operation, Parameter


def number_text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError("a number")
    return str(value) if isinstance(value, numbers.Integral) else repr(float(value))


def numbers_text(values: Any, separator: str, count: int) -> str:
    if isinstance(values, (str, bytes, range)) or not isinstance(values, Iterable):
        raise TypeError(f"a tuple of {count} numbers")
    return separator.join(map(number_text, values))


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError("a string")
    return value


def pair_text(name: Any, value: Any) -> str:
    if not isinstance(value, str):
        value = ",".join(map(number_text, value if isinstance(value, Iterable) else [value]))
    return f"{text(name)}={value}"


def listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, (str, bytes)) else [value]


class Arguments:
    """The words for each flag, and the projects that were given in place of files."""

    def __init__(self, operation: Operation, given: Mapping[str, Any]) -> None:
        self.operation = operation
        self.texts: dict[str, list[bytes]] = {}
        self.held: dict[bytes, _native.Document] = {}
        for keyword, value in given.items():
            parameter = operation.parameters[keyword]
            try:
                words = self.words(parameter, value) if value is not None or parameter.is_required else None
            except TypeError as wanted:
                raise TypeError(f"{operation.name}(): {keyword} takes {wanted}, not {value!r}") from None
            if words is None:
                continue
            if any("\0" in word for word in words):
                raise InputError(f"{operation.name}(): {keyword} holds a null character")
            self.texts[parameter.flag] = [os.fsencode(word) if parameter.kind in ("file", "files") else word.encode()
                                          for word in words]

    def words(self, parameter: Parameter, value: Any) -> list[str] | None:
        match parameter.kind:
            case "switch" | "on_off":
                if not isinstance(value, (bool, np.bool_)):
                    raise TypeError("True or False")
                return ["on"] if value else ["off"] if parameter.kind == "on_off" else None
            case "number" | "integer":
                return [number_text(value)]
            case "range":
                return [numbers_text(value, ":", 2)]
            case "point":
                return [numbers_text(value, ",", 3)]
            case "file":
                return [self.file_name(parameter, value)]
            case "pairs" if isinstance(value, Mapping):
                return [pair_text(*pair) for pair in value.items()]
            case "files":
                return [self.file_name(parameter, each) for each in listed(value)]
            case "pairs":
                return [text(each) for each in listed(value)]
            case "names":
                # The core reads an empty list as one that was left out, which can mean everything.
                if not (names := listed(value)):
                    raise InputError(f"{self.operation.name}(): {parameter.keyword} is empty")
                return [text(each) for each in names]
        # A word may be a number, as in clip=0 or unit=0.01.
        return [number_text(value) if isinstance(value, numbers.Real) and not isinstance(value, bool) else text(value)]

    def file_name(self, parameter: Parameter, value: Any) -> str:
        if isinstance(value, (str, os.PathLike)):
            return os.fsdecode(value)
        if not parameter.takes_projects or not hasattr(value, "_document"):
            raise TypeError("a path")
        name = f"<project {len(self.held) + 1}>"
        self.held[name.encode()] = value._document
        return name
