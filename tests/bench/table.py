"""Measures Clipweave beside Blender and Assimp in one run, and prints the table: table.py BUILD_FOLDER"""
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(sys.argv[1]).resolve()
CLI = BUILD / "bin/clipweave-cli"


def run(*words):
    """Returns the output, and the peak memory in MB."""
    with subprocess.Popen(list(map(str, words)), stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{words[0]} failed")
    return output, usage.ru_maxrss / 1000


def pose_time(project, *flags):
    return min(json.loads(run(CLI, "bench", project, *flags)[0])["microseconds_per_pose"] for _ in range(3))


def benchmarks(name, only=""):
    """Results by the benchmark's name and arguments, with times in milliseconds."""
    output, _ = run(HERE.parent / "on-own-display", BUILD / "tests" / name, "--benchmark_format=json",
                    f"--benchmark_filter={only}")
    results = {}
    for row in json.loads(output)["benchmarks"]:
        parts = [part for part in row["name"].split("/") if not part.endswith("_time") and "iterations" not in part]
        results["/".join(parts)] = {**row, "ms": row["real_time"] / {"ns": 1e6, "us": 1e3, "ms": 1}[row["time_unit"]]}
    return results


def show(work, target, measured):
    print(f"| {work} | {target} | {measured} |", flush=True)


def beside_peers(folder):
    workload = folder / "workload.clipweave"
    os.environ["CLIPWEAVE_WORKLOAD"] = str(workload)
    run(sys.executable, HERE / "peer/workload.py", workload)
    output, blender_mb = run("blender", "-b", "-t", 1, "--factory-startup", "--python", HERE / "peer/blender_speed.py",
                             "--", workload, "bake")
    blender = json.loads(output.split("RESULT")[1].splitlines()[0])
    theirs = blender["microseconds_per_pose"]
    for work, order, target in (("frames in order", "sequential", 180), ("at a random time", "random", 100)):
        ours = pose_time(workload, "--order", order)
        show(f"A pose, {work}, one thread", f"{target} times Blender",
             f"{ours:.2f} µs; {theirs / ours:.0f} times Blender ({theirs:.0f} µs)")

    crowd = folder / "crowd.clipweave"
    run(CLI, "battle", "--fighters", 100, "--seed", 1, "-o", crowd)
    show("Many characters on two threads", "1.8 times one thread",
         f"{pose_time(crowd) / pose_time(crowd, '--threads', 2):.2f} times")

    engine = benchmarks("engine_bench")
    show("Memory for the workload", "10 MB", f"{engine['holdWorkload']['MB']:.1f} MB")
    merge = engine["mergeExactly"]["ms"]
    _, merge_mb = run(CLI, "merge", workload, "--all", "-o", folder / "merged.clipweave")
    show("Exact merge of the workload", "500 times Blender, in a tenth of its memory",
         f"{merge:.1f} ms and {merge_mb:.0f} MB; {blender['bake_seconds'] * 1000 / merge:.0f} times Blender "
         f"({blender['bake_seconds']:.1f} s and {blender_mb:.0f} MB)")
    show("Keying 60 bones under the workload's layers", "1.67 ms", f"{engine['keyAllBones']['ms']:.2f} ms")
    ours, assimp = engine["readBvh"], engine["readBvhWithAssimp"]["ms"]
    show(f"Reading `{ours['label']}`", "3 times Assimp",
         f"{ours['ms']:.1f} ms; {assimp / ours['ms']:.1f} times Assimp ({assimp:.0f} ms)")
    cleaning = engine["cleanAMinute"]
    show(f"Cleaning a minute of 120 Hz capture, {cleaning['bones']:.0f} bones", "1 s", f"{cleaning['ms'] / 1000:.2f} s")
    ratios = [engine[f"poseOnTrackOf/{order}/10000"]["ms"] / engine[f"poseOnTrackOf/{order}/10"]["ms"]
              for order in ("inOrder", "atRandom")]
    show("A pose on a track of 10,000 strips", "1.5 times one of 10",
         f"{ratios[0]:.2f} times in order, {ratios[1]:.2f} at random")


def natural_joins():
    joins = benchmarks("joins_bench")
    show("Opening a track of 1,000 natural joins", "2 s", f"{joins['openNaturalJoins']['ms'] / 1000:.2f} s")
    show("A pose inside a natural join", "1.5 times one in a fade with foot lock",
         f"{joins['poseInJoin/natural']['ms'] / joins['poseInJoin/lockedFade']['ms']:.2f} times")
    show("Trimming one of 100 joins of 2.4 s, and showing it", "16 ms", f"{joins['trimNaturalJoin/72']['ms']:.1f} ms")


def paths():
    drags = benchmarks("travel_bench")
    capture = drags.get("dragPointOnCapture", {})
    show("Dragging a point of a 20 m path", "50 ms", f"{drags['dragPoint/mannequin']['ms']:.0f} ms with the mannequin" +
         (f"; {capture['ms']:.0f} ms with 16 takes" if capture.get("ms") else ""))


def at_scale():
    crowd = benchmarks("crowd_bench")
    for work, name in (("Evaluating 1,000 fighters", "evaluateBattleOf"),
                       ("Generating their battle", "generateBattleOf")):
        few, many = crowd[f"{name}/100"], crowd[f"{name}/1000"]
        show(work, "12 times the time and memory of 100",
             f"{many['ms'] / few['ms']:.1f} times the time, {many['MiB'] / few['MiB']:.1f} times the memory")
    show("A whole battle of 1,000; of 10,000", "10 s; it generates",
         "; ".join(f"{crowd[f'fightToTheEnd/{count}']['ms'] / 1000:.1f} s" for count in (1000, 10000)))
    few, many = (crowd[f"addLayerToOneOf/{count}"]["ms"] for count in (100, 1000))
    show("A new layer on one of 1,000 fighters", "As among 100", f"{many:.2f} ms; among 100, {few:.2f} ms")
    timeline = benchmarks("timeline_bench")
    move = timeline["moveOneOf10000Strips"]
    show("Moving one of 10,000 strips; undoing that", "1.67 ms, and 100 KiB a step",
         f"{move['ms']:.2f} ms; {timeline['undoOneOf10000Strips']['ms']:.2f} ms; {move['KiB_per_step']:.0f} KiB")
    slowest = max(row["ms"] for name, row in timeline.items() if name.startswith("repaint10000Strips"))
    show("Repainting 10,000 strips, all in view", "16.7 ms", f"{slowest:.1f} ms")
    saving = benchmarks("autosave_bench")["autosaveALargeProject"]
    show(f"The window's longest wait during an autosave of {saving['MB']:.0f} MB", "16.7 ms",
         f"{saving['longest_ms']:.1f} ms ({saving['longest_cpu_ms']:.1f} ms of CPU)")
    playing = benchmarks("viewport_bench", "PlayInEditor/200")["PlayInEditor/200"]
    show("Playing 200 skeletons, software OpenGL", "30 frames a second", f"{playing['fps']:.0f} frames a second")
    pinned = benchmarks("viewport_bench", "PlayWithPins")["PlayWithPins/2"]
    show("Playing two characters with four pins and two looks", "60 frames a second",
         f"{pinned['fps']:.0f} frames a second")


show("Work", "Target", "Measured")
show("---", "---", "---")
with tempfile.TemporaryDirectory() as scratch:
    beside_peers(Path(scratch))
natural_joins()
paths()
at_scale()
