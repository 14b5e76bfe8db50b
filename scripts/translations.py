"""Brings translations/*.ts up to date with the code: translations.py [--check]

With --check it changes nothing, lists each string that is missing, unfinished or has other placeholders than its
source, and fails if there is one.
"""
import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENGLISH = "clipweave_en.ts"
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
# The functions of core/base/errors.h, which lupdate does not know.
MESSAGE_CALL = re.compile(rf"\b(?:message|badInput|fileError|unreachable)\(\s*((?:{LITERAL}\s*)+)")
# The Text of core/model/labels.h: the titles, labels and help in the tables. Every literal is matched, to keep in step.
TABLE_TEXT = re.compile(rf"'\"'|((?:{LITERAL}\s*)*{LITERAL})(_tr\b)?")
PLACEHOLDER = re.compile(r"%L?([1-9n])")
# A context, a source text and the comment that tells two uses of one text apart.
Key = tuple[str, str, str]


def sources(*folders: str) -> list[Path]:
    """What only the command line and Python say is left out: it is in English, since scripts read it."""
    english = ("app/cli/*", "core/ops/*_arguments.*", "core/io/motion_arrays.*")
    files = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h"))
    return sorted(path for path in files if not any(map(path.match, english)))


def core_patterns() -> str:
    """C++ that shows lupdate every Message and Text, in the context where the editor looks it up."""
    patterns: list[str] = []
    for path in sources("core", "widgets", "app"):
        text = path.read_text(encoding="utf-8")
        patterns += MESSAGE_CALL.findall(text) + [literals for literals, suffix in TABLE_TEXT.findall(text) if suffix]
    return "".join(f'QT_TRANSLATE_NOOP("core", {literals});\n' for literals in patterns)


def update(files: list[Path], scratch: Path) -> list[str]:
    """Returns lupdate's warnings. Most name a tr() whose context is another at run time, so that it stays English."""
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or shutil.which("lupdate")
    if not lupdate:
        sys.exit("Qt's lupdate was not found. On Debian it is in qt6-l10n-tools.")
    patterns = scratch / "core_patterns.cpp"
    patterns.write_text(core_patterns(), encoding="utf-8")
    command = [lupdate, "-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "number",
               "-disable-heuristic", "similartext", "-I", str(ROOT), *map(str, sources("app", "widgets")),
               str(patterns)]
    warnings: set[str] = set()
    for file in files:
        plurals_only = ["-pluralonly"] if file.name == ENGLISH else []
        run = subprocess.run([*command, *plurals_only, "-ts", str(file)], capture_output=True, encoding="utf-8")
        if run.returncode != 0:
            sys.exit(f"lupdate failed on {file.name}:\n{run.stderr}")
        warnings.update(line for line in run.stderr.splitlines() if line.startswith(str(ROOT)))
    return sorted(warnings)


def messages(file: Path) -> dict[Key, ElementTree.Element]:
    return {(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
            for context in ElementTree.parse(file).iter("context") for message in context.iter("message")}


def fault(source: str, message: ElementTree.Element) -> str | None:
    translation = message.find("translation")
    if translation is None or translation.get("type"):
        return "unfinished"
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if not all(forms):
        return "empty"
    wanted = set(PLACEHOLDER.findall(source))
    for index, form in enumerate(forms):
        # A singular may do without its number: "The selected bone".
        implied = wanted & {"n"} if index == 0 and len(forms) > 1 else set()
        if set(PLACEHOLDER.findall(form)) | implied != wanted:
            return "other placeholders"
    return None


def faults(file: Path, updated: Path) -> Iterator[str]:
    present = messages(file)
    for key in messages(updated):
        context, source, _ = key
        if found := fault(source, present[key]) if key in present else "missing":
            yield f"{file.name}: {found}: {context}: {source!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description="Brings translations/*.ts up to date with the code.")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a translation is lacking")
    check = parser.parse_args().check
    files = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as folder:
        updated = [Path(shutil.copy(file, folder)) for file in files] if check else files
        problems = update(updated, Path(folder))
        problems += [line for file, fresh in zip(files, updated) for line in faults(file, fresh)]
    print("\n".join(problems) or "The translations are complete")
    return 1 if check and problems else 0


if __name__ == "__main__":
    sys.exit(main())
