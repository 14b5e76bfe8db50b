"""Prints the rows for long takes, crowds and limits: sizes.py CLI [EARLIER_CLI]

With the command line of an earlier version, each row also has that one's result, from the same run."""
import os
import re
import sys
import tempfile
from pathlib import Path

from running import attempt, measure

SAMPLE = Path(os.environ.get("CLIPWEAVE_SAMPLES", "")) / "bvh/cmu/14_02.bvh"
TAKE = SAMPLE if SAMPLE.exists() else Path("/usr/share/assimp/models/BVH/01_03.bvh")
WITHIN_1_MM = "--all", "--tolerance", 1


def write_take(path, frames, figures=1):
    """The take forwards and backwards, for so many frames. Several figures, out of step, hang from one root."""
    head, motion = TAKE.read_text().split("MOTION")
    rows = [row.strip() for row in motion.strip().splitlines()[3:]]
    rows += rows[-2:0:-1]
    if figures > 1:
        joints = head.split("HIERARCHY")[1].replace("ROOT", "JOINT")
        copies = "".join(re.sub(r"JOINT (\S+)", rf"JOINT \1_{figure}", joints) for figure in range(figures))
        head = f"HIERARCHY\nROOT All\n{{\nOFFSET 0 0 0\nCHANNELS 0\n{copies}}}\n"
    with open(path, "w") as file:
        file.write(f"{head}MOTION\nFrames: {frames}\nFrame Time: 0.0083333\n")
        for frame in range(frames):
            file.write(" ".join(rows[(frame + 997 * figure) % len(rows)] for figure in range(figures)) + "\n")
    return path


def write_project(path, bones=1, strips=1, frames=1):
    with open(path, "w") as file:
        file.write('{"format": "clipweave", "version": 1, "skeletons": [{"name": "Rig", "bones": [')
        file.write(", ".join(f'{{"name": "b{bone}"}}' for bone in range(bones)))
        file.write(']}], "clips": [{"name": "Clip", "curves": [')
        file.write(", ".join(f'{{"bone": "b{bone}", "property": "location", "index": 0, "keys": '
                             f'[{{"frame": 0, "value": 0}}, {{"frame": {frames}, "value": 1}}]}}'
                             for bone in range(bones)))
        file.write(']}], "characters": [{"name": "Hero", "skeleton": "Rig", "tracks": [{"name": "Base", "strips": [')
        file.writelines(f'{"," if strip else ""}\n{{"name": "s{strip}", "clip": "Clip", "start": {strip * frames}, '
                        f'"clip_range": [0, {frames}]}}' for strip in range(strips))
        file.write("]}]}]}")
    return path


def megabytes(path):
    return path.stat().st_size / 1e6


def seconds(cost):
    return f"{cost.wall:.2f} s ({cost.cpu:.2f} s of CPU)"


# Each row gives a figure of which less is better, and its text.

def merged_size(cli, folder):
    measure(cli, "merge", TAKE, "--all", "-o", folder / "exact.clipweave")
    measure(cli, "merge", TAKE, *WITHIN_1_MM, "-o", folder / "fitted.clipweave")
    fitted = megabytes(folder / "fitted.clipweave")
    return fitted, f"{fitted:.1f} MB, against {megabytes(folder / 'exact.clipweave'):.1f} MB"


def long_merge(cli, folder):
    cost = measure(cli, "merge", write_take(folder / "long.bvh", 72_000), *WITHIN_1_MM, "-o", folder / "long.clipweave")
    return cost.cpu, f"{seconds(cost)}; a project of {megabytes(folder / 'long.clipweave'):.0f} MB"


def long_opening(cli, folder):
    cost = min(measure(cli, "eval", folder / "long.clipweave", "--frames", 0) for _ in range(3))
    return cost.cpu, f"{seconds(cost)}, and {cost.megabytes:.0f} MB"


def many_bones(cli, folder):
    few, many = (measure(cli, "merge", write_take(folder / "wide.bvh", 3600, figures), *WITHIN_1_MM, "-o",
                         folder / f"wide{figures}.clipweave").cpu for figures in (2, 10))
    return many, f"{many / few:.1f} times the CPU time"


def saving_over(cli, folder):
    saved = folder / "saved.clipweave"
    save = "edit", "add-track", folder / "long.clipweave", "-o", saved
    anew = []
    for _ in range(3):
        saved.unlink(missing_ok=True)
        anew.append(measure(cli, *save))
    measure(cli, *save)  # From now on there is a backup to guard.
    over = min(measure(cli, *save) for _ in range(3))
    return over.cpu, f"{seconds(over)}, against {seconds(min(anew))}; opening included"


def packed_export(cli, folder):
    export = "export", TAKE, "--tolerance", 1, "-o", folder / "take.glb"
    if attempt(cli, *export, "--compress").exit_code != 0:
        measure(cli, *export)
    return megabytes(folder / "take.glb"), f"{megabytes(folder / 'take.glb'):.2f} MB"


def battle_export(cli, folder):
    measure(cli, "battle", "--fighters", 1000, "--seed", 1, "-o", folder / "battle.clipweave")
    cost = attempt(cli, "export", folder / "battle.clipweave", "-o", folder / "battle.glb")
    if cost.exit_code != 0:
        return None, "Refused"
    size = megabytes(folder / "battle.glb")
    (folder / "battle.glb").unlink()
    return cost.megabytes, f"{cost.megabytes:.0f} MB and {seconds(cost)}; a file of {size:.0f} MB"


def refusals(cli, folder):
    out = "-o", folder / "never.clipweave"
    (folder / "deep.clipweave").write_text("[" * 2_000_000)
    (folder / "frames.bvh").write_text(re.sub(r"Frames:\s*\d+", "Frames: 2000001", TAKE.read_text()))
    with open(folder / "huge.bvh", "w") as file:
        file.truncate(2**30 + 1)
    endless = write_project(folder / "endless.clipweave", bones=60, frames=2_000_000)
    cases = {
        "a project of 1,000,001 strips": ("info", write_project(folder / "strips.clipweave", strips=1_000_001)),
        "a project of 4,097 bones": ("info", write_project(folder / "bones.clipweave", bones=4097)),
        "nested brackets": ("info", folder / "deep.clipweave"),
        "a BVH of 2,000,001 frames": ("info", folder / "frames.bvh"),
        "a file of over 1 GiB": ("info", folder / "huge.bvh"),
        "a battle of 10,001": ("battle", "--fighters", 10_001, "--seed", 1, *out),
        "a fill of 1,001,000 strips": ("fill", "--copies", 1001, "--clips", 1000, "--seed", 1, *out),
        "a merge of too many values": ("merge", endless, "--all", *out),
        "a render of too many frames": ("render", endless, "--frames", "0:2000001", "-o", folder / "never.png"),
        **{f"too large a {kind} export": ("export", folder / "battle.clipweave", "--rate", 120, "-o",
                                          folder / f"never.{kind}") for kind in ("glb", "fbx", "bvh")},
    }
    costs = {name: measure(cli, *words, exit_code=2) for name, words in cases.items()}
    slowest = max(costs, key=costs.get)
    return costs[slowest].cpu, f"The slowest of {len(cases)} is {slowest}: {seconds(costs[slowest])}"


ROWS = (
    (f"`{TAKE.name}` merged within 1 mm, as a saved project", "Smaller than exact", merged_size),
    ("Ten minutes of it merged within 1 mm, from file to file", "5 s", long_merge),
    ("Opening that project", "1 s and 300 MB", long_opening),
    ("Saving over it, against saving anew", "The same", saving_over),
    ("A merge within 1 mm of 311 bones, against 63", "5 times", many_bones),
    (f"`{TAKE.name}` as GLB within 1 mm, with `--compress`", "0.65 MB", packed_export),
    ("Exporting a whole battle of 1,000 as GLB", "500 MB", battle_export),
    ("Refusing input that is past a limit", "3 s", refusals),
)

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        for work, target, row in ROWS:
            figure, text = row(sys.argv[1], Path(ours))
            if len(sys.argv) > 2:
                earlier, earlier_text = row(sys.argv[2], Path(theirs))
                text += f". Earlier: {earlier_text}"
                text += f". Ratio: {figure / earlier:.2f}" if figure and earlier else ""
            print(f"| {work} | {target} | {text} |", flush=True)
