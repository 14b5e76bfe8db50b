"""Runs clang-tidy on every C++ file: tidy.py BUILD_FOLDER [PART_OF_A_PATH]

Most of clang-tidy's time goes into the headers of Qt and the standard library, so files are checked in the
units that the build joins them into. Clean results are remembered by the hash of all that went into them.
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "clipweave-tidy"
Unit = tuple[str, list[str]]


def clang_flags(command: str) -> list[str]:
    """The flags that decide what the code means, without g++'s precompiled headers and warnings."""
    words = shlex.split(command)
    # The last is for libstdc++ 12, whose stable_sort calls a function that it has deprecated itself.
    flags = ["-Wall", "-Wextra", "-Wshadow", "-Wno-missing-field-initializers", "-Wno-deprecated-declarations"]
    for word, following in zip(words, words[1:]):
        if word == "-isystem":
            flags += [word, following]
        elif word.startswith(("-I", "-D", "-std=", "-fPIC")):
            flags.append(word)
    return flags


def find_units(build: Path) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text())
    units = [(entry["file"], clang_flags(entry["command"])) for entry in entries
             if not re.search(r"cmake_pch|mocs_compilation|qrc_|_init\.cpp", entry["file"])]
    # These are built as a separate project, with the flags of any other user of the core.
    plain = next(flags for file, flags in units if file.endswith("kernels.cpp"))
    return units + [(str(file), plain) for file in sorted((ROOT / "tests").glob("package/*.cpp"))]


def fingerprint(unit: Unit, version: bytes) -> str:
    file, flags = unit
    listing = subprocess.run(["clang++-19", "-MM", *flags, file], capture_output=True, text=True).stdout
    digest = hashlib.sha256(version + " ".join(flags).replace(str(ROOT), "").encode())
    for name in [str(ROOT / ".clang-tidy"), *shlex.split(listing.replace("\\\n", " "))[1:]]:
        digest.update(Path(name).read_bytes().replace(bytes(ROOT), b""))
    return digest.hexdigest() if listing else ""


def check(unit: Unit, version: bytes) -> bool:
    file, flags = unit
    key = fingerprint(unit, version)
    if key and (CACHE / key).exists():
        return True
    own_code = f"^{re.escape(str(ROOT))}/(app|core|python|widgets|tests)/"
    done = subprocess.run(["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
                           f"--header-filter={own_code}", file, "--", *flags], capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    elif key:
        (CACHE / key).touch()
    return done.returncode == 0


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.run(["clang-tidy-19", "--version"], capture_output=True, check=True).stdout
    units = [unit for unit in find_units(Path(sys.argv[1])) if "".join(sys.argv[2:]) in unit[0]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = list(pool.map(lambda unit: check(unit, version), units))
    print(f"clang-tidy: {sum(clean)} of {len(units)} units are clean")
    return 0 if all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
