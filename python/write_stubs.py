"""Writes _operations.pyi from the table of operations: write_stubs.py BUILT_PACKAGE"""
import importlib
import sys
import textwrap
import types
from pathlib import Path
from typing import Any

HEAD = '''# Written by the build, from the table of operations.
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from numpy.typing import NDArray

from ._project import Project

Numbers = Sequence[float] | NDArray[Any]
'''


def stub(operation: Any, as_method: bool) -> str:
    docstring = operation.docstring().replace("\\", "\\\\").replace('"""', r'\"\"\"')
    body = textwrap.indent(f'"""{docstring}\n"""', " " * 4)
    return textwrap.indent(f"def {operation.name}{operation.signature(as_method)}:\n{body}\n", " " * 4 * as_method)


def main(folder: Path) -> None:
    # Without its __init__, the package needs no NumPy, which a build may lack.
    package = sys.modules["clipweave"] = types.ModuleType("clipweave")
    package.__path__ = [str(folder)]
    operations = importlib.import_module("clipweave._table").operations()
    functions = [each for each in operations if each.is_function]
    parts = [HEAD, f"__all__ = {[each.name for each in functions]}\n", "class Operations:"]
    parts += [stub(each, as_method=True) for each in operations if each.is_method]
    parts += [stub(each, as_method=False) for each in functions]
    (folder / "_operations.pyi").write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
