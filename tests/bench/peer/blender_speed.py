"""blender -b -t 1 --factory-startup --python blender_speed.py -- PROJECT [bake]
Prints Blender's CPU time per pose (stack and forward kinematics), and optionally for its bake."""
import json
import os
import sys
import time

import bpy

sys.path.insert(0, os.path.dirname(__file__))
import blender_scene  # noqa: E402

args = sys.argv[sys.argv.index("--") + 1:]
project = json.load(open(args[0]))
last = project["range"][1]


def microseconds_per_frame():
    began = time.process_time()
    for frame in range(last + 1):
        bpy.context.scene.frame_set(frame)
    return (time.process_time() - began) / (last + 1) * 1e6


blender_scene.clear()
idle = min(microseconds_per_frame() for _ in range(3))
rig, _ = blender_scene.build(project)
result = {"microseconds_per_pose": min(microseconds_per_frame() for _ in range(3)) - idle, "idle_microseconds": idle}
if "bake" in args:
    rig.select_set(True)
    bpy.ops.object.mode_set(mode="POSE")
    began = time.process_time()
    bpy.ops.nla.bake(frame_start=0, frame_end=last, only_selected=False, bake_types={"POSE"})
    result["bake_seconds"] = time.process_time() - began
    result["bake_keys"] = sum(len(c.keyframe_points) for c in rig.animation_data.action.fcurves)
print("RESULT", json.dumps(result))
