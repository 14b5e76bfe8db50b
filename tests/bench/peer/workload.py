"""The speed workload: python3 workload.py OUT.clipweave [BONES] [TRACKS] [FRAMES]
Mocap-like clips with a key on every frame: a Replace base under alternating partial layers."""
import json
import math
import random
import sys


def project(bones=60, tracks=8, frames=1000):
    r, names = random.Random(1), [f"b{i}" for i in range(bones)]

    def wave(size):
        rate, phase = r.uniform(0.02, 0.1), r.uniform(0, 6)
        return [size * math.sin(rate * f + phase) for f in range(frames + 1)]

    def clip(name):
        curves = []
        for bone in names:
            x, y, z = wave(0.3), wave(0.3), wave(0.3)
            w = [math.sqrt(1 - a * a - b * b - c * c) for a, b, c in zip(x, y, z)]
            rows = [("rotation", i, v) for i, v in enumerate((w, x, y, z))]
            rows += [("location", i, wave(1)) for i in range(3)] if bone == "b0" else []
            curves += [{"bone": bone, "property": p, "index": i,
                        "samples": {"start": 0, "values": [round(x, 5) for x in v]}}
                       for p, i, v in rows]
        return {"name": name, "curves": curves}

    def layer(i):
        return {"blend": "combine" if i % 2 else "replace", "influence": 0.5} if i else {}

    stack = [{"name": f"t{i}",
              "strips": [{"name": f"s{i}", "clip": f"c{i}", "start": 0, "clip_range": [0, frames], **layer(i)}]}
             for i in range(tracks)]
    skeleton = [{"name": n, "translation": [0, 0.1, 0], **({"parent": names[(i - 1) // 2]} if i else {})}
                for i, n in enumerate(names)]
    return {"format": "clipweave", "version": 1, "fps": 30, "range": [0, frames],
            "skeletons": [{"name": "Rig", "bones": skeleton}],
            "clips": [clip(f"c{i}") for i in range(tracks)],
            "characters": [{"name": "Hero", "skeleton": "Rig", "tracks": stack}]}


if __name__ == "__main__":
    with open(sys.argv[1], "w") as f:
        json.dump(project(*map(int, sys.argv[2:])), f, separators=(",", ":"))
