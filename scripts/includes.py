"""Fails if includes do not point one way: from app to widgets to core, and among the folders of each."""
import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIERS = ["core", "widgets", "app"]
INCLUDE = re.compile(r'^#include +["<]([^">]+)', re.MULTILINE)


def folder_of(path: Path) -> str:
    """A folder below another, such as core/io/bvh, counts as part of it."""
    return "/".join(path.parent.parts[:2])


def main() -> int:
    faults: list[str] = []
    # For each folder, the folders that it includes, with one line that does so.
    uses: dict[str, dict[str, str]] = defaultdict(dict)
    for rank, tier in enumerate(TIERS):
        for file in sorted(path for path in (ROOT / tier).rglob("*") if path.suffix in (".h", ".cpp")):
            source = file.relative_to(ROOT)
            for header in map(Path, INCLUDE.findall(file.read_text(encoding="utf-8"))):
                line = f"{source} includes {header}"
                if header.parts[0] in TIERS[rank + 1:] or (tier == "core" and re.match("Q[A-Zt]", str(header))):
                    faults.append(f"{line}, which is above it.")
                elif header.parts[0] in TIERS and folder_of(header) != folder_of(source):
                    uses[folder_of(source)][folder_of(header)] = line
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1]
        faults += ["These includes form a cycle:", *(f"  {uses[user][used]}" for used, user in zip(cycle, cycle[1:]))]
    print("\n".join(faults) or "Includes point one way")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
