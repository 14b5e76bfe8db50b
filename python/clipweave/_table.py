"""The core's table of operations, and each one's signature and help. The methods and their stubs both come from it."""
import inspect
import textwrap
from typing import NamedTuple

from . import _native

PATH = "str | PathLike[str]"
MOTION_FILES = ("FILE", "file", "onto")
PROGRESS = "Callable[[float], object] | None"
ANNOTATIONS = {
    "switch": "bool",
    "on_off": "bool",
    "number": "float",
    "integer": "int",
    "range": "Numbers",
    "point": "Numbers",
    "text": "str",
    "names": "str | Sequence[str]",
    "pairs": "str | Sequence[str] | Mapping[str, str | float | Numbers]",
}


class Source(str):
    """An annotation, which a signature shows without quotes."""

    def __repr__(self) -> str:
        return str(self)


class Parameter(NamedTuple):
    flag: str
    keyword: str
    kind: str
    help: str
    default: object
    choices: list[str]
    is_required: bool
    is_positional: bool
    takes_projects: bool = False  # In place of motion files.

    def declaration(self) -> inspect.Parameter:
        file = PATH + (" | Project" if self.takes_projects else "")
        annotation = {**ANNOTATIONS, "choice": f"Literal{self.choices}", "file": file,
                      "files": f"{file} | Sequence[{file}]"}[self.kind]
        if self.default is None and not self.is_required:
            annotation += " | None"
        return inspect.Parameter(
            self.keyword,
            inspect.Parameter.POSITIONAL_OR_KEYWORD if self.is_positional else inspect.Parameter.KEYWORD_ONLY,
            default=inspect.Parameter.empty if self.is_required else self.default, annotation=Source(annotation))


class Operation(NamedTuple):
    row: int
    name: str
    help: str
    parameters: dict[str, Parameter]  # By keyword.
    is_method: bool
    is_function: bool
    gives_files: bool

    def signature(self, as_method: bool) -> inspect.Signature:
        declared = [inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)] if as_method else []
        declared += sorted((each.declaration() for each in self.parameters.values()), key=lambda each: each.kind)
        declared.append(inspect.Parameter("progress", inspect.Parameter.KEYWORD_ONLY, default=None,
                                          annotation=Source(PROGRESS)))
        return inspect.Signature(declared, return_annotation=Source("list[Path]" if self.gives_files else "Project"))

    def docstring(self) -> str:
        lines = [f"{each.keyword}: {each.help}" for each in self.parameters.values()]
        lines.append("progress: Is called with the share done, from 0 to 1")
        wrapped = (textwrap.fill(line, 100, initial_indent=" " * 4, subsequent_indent=" " * 8) for line in lines)
        return f"{self.help}.\n\nArgs:\n" + "\n".join(wrapped)


def operations() -> list[Operation]:
    table = []
    for row, (name, summary, declared, is_method, is_function, gives_files) in enumerate(_native.table()):
        every = [Parameter(*fields) for fields in declared]
        holds_projects = any(each.flag == "projects" for each in every)
        spelt = [each._replace(keyword="files" if each.flag == "FILE" and each.kind == "files" else each.keyword,
                               takes_projects=holds_projects and each.flag in MOTION_FILES)
                 for each in every if each.kind != "object"]
        table.append(Operation(row, name, summary, {each.keyword: each for each in spelt}, is_method, is_function,
                               gives_files))
    return table
