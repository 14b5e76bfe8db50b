"""Run inside Blender: imports a BVH, glTF or FBX file and writes where its bones are in each frame, with Y up.
For FBX, every twentieth frame also has all vertices, under the empty name.

blender --background --factory-startup --python blender_positions.py -- INPUT LAST_FRAME OUTPUT
"""

import builtins
import json
import sys

import bpy
import numpy

source, last_frame, output = sys.argv[sys.argv.index("--") + 1:]

# Blender 3.4's importers predate Python 3.11 and NumPy 1.24.
plain_open = builtins.open
builtins.open = lambda file, mode="r", *more, **named: plain_open(file, mode.replace("U", ""), *more, **named)
numpy.bool = bool

bpy.data.batch_remove(list(bpy.data.objects))
scene = bpy.context.scene
scene.render.fps = 30
first_frame = 1 if source.endswith(".bvh") else 0
if source.endswith(".bvh"):
    bpy.ops.import_anim.bvh(filepath=source, frame_start=first_frame)
elif source.endswith(".fbx"):
    bpy.ops.import_scene.fbx(filepath=source, anim_offset=0)
else:
    bpy.ops.import_scene.gltf(filepath=source)

frames = []
for frame in range(int(last_frame) + 1):
    scene.frame_set(first_frame + frame)
    places = {each.name: each.matrix_world.translation for each in scene.objects}
    for armature in (each for each in scene.objects if each.type == "ARMATURE"):
        places.update({bone.name: armature.matrix_world @ bone.head for bone in armature.pose.bones})
    frames.append({name: [x, z, -y] for name, (x, y, z) in places.items()})
    if source.endswith(".fbx") and frame % 20 == 0:
        graph = bpy.context.evaluated_depsgraph_get()
        meshes = [each.evaluated_get(graph) for each in scene.objects if each.type == "MESH"]
        points = (mesh.matrix_world @ vertex.co for mesh in meshes for vertex in mesh.data.vertices)
        frames[-1][""] = [[x, z, -y] for x, y, z in points]

with open(output, "w", encoding="utf-8") as file:
    json.dump(frames, file)
