"""A method of Project, a function of the module or both for each operation. The build writes this file's stub."""
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import _native
from ._arguments import Arguments
from ._errors import warn
from ._table import Operation, operations

__all__: list[str] = []


class Operations:
    __slots__ = ()


def bind(operation: Operation, as_method: bool) -> Callable[..., Any]:
    signature = operation.signature(as_method)

    def call(*positional: Any, **keywords: Any) -> Any:
        from ._project import Project  # It derives from Operations.
        try:
            given = signature.bind(*positional, **keywords).arguments
        except TypeError as fault:
            raise TypeError(f"{operation.name}(): {fault}") from None
        project = given.pop("self") if as_method else Project()
        progress = given.pop("progress", None)
        arguments = Arguments(operation, given)
        document, lines, files = _native.run(operation.row, project._document, arguments.texts, arguments.held,
                                             progress, warn)
        for line in lines:
            logging.getLogger(__package__).info("%s: %s", operation.name, line)
        return [Path(os.fsdecode(file)) for file in files] if operation.gives_files else Project._of(document, lines)

    call.__name__ = operation.name
    call.__qualname__ = f"Project.{operation.name}" if as_method else operation.name
    call.__module__ = __package__
    call.__doc__ = operation.docstring()
    setattr(call, "__signature__", signature)
    return call


for _each in operations():
    if _each.is_method:
        setattr(Operations, _each.name, bind(_each, as_method=True))
    if _each.is_function:
        globals()[_each.name] = bind(_each, as_method=False)
        __all__.append(_each.name)
