"""Builds a project (docs/project-format.md) as an NLA stack inside Blender."""
import bpy

PATHS = {"rotation": "rotation_quaternion"}


def fill_curve(fcurve, curve):
    points = fcurve.keyframe_points
    while len(points):
        points.remove(points[0], fast=True)
    if "samples" in curve:
        start, values = curve["samples"]["start"], curve["samples"]["values"]
        points.add(len(values))
        points.foreach_set("co", [x for i, v in enumerate(values) for x in (start + i, v)])
        points.foreach_set("interpolation", [1] * len(values))  # 1 is LINEAR
        return
    points.add(len(curve["keys"]))
    for point, key in zip(points, curve["keys"]):
        point.handle_left_type = point.handle_right_type = "FREE"
        point.co = at = (key["frame"], key["value"])
        point.handle_left, point.handle_right = key.get("left", at), key.get("right", at)
        point.interpolation = key.get("interpolation", "linear").upper()
    fcurve.extrapolation = curve.get("extrapolation", "constant").upper()


def nla_operator(name, **options):
    window = bpy.context.window_manager.windows[0]
    area = window.screen.areas[0]
    area.type = "NLA_EDITOR"
    area.spaces[0].dopesheet.show_only_selected = False
    region = next(r for r in area.regions if r.type == "WINDOW")
    with bpy.context.temp_override(window=window, area=area, region=region):
        getattr(bpy.ops.nla, name)(**options)


def select_only(rig, strips):
    for track in rig.animation_data.nla_tracks:
        for strip in track.strips:
            strip.select = False
    for strip in strips:
        strip.select = True


def add_strips(rig, track, specs, actions, pending):
    made = []
    for spec in specs:
        kind = spec.get("type", "clip")
        if kind == "transition":
            made.append(None)
            continue
        if kind == "meta":
            select_only(rig, add_strips(rig, track, spec["strips"], actions, pending))
            nla_operator("meta_add")
            strip = track.strips[-1]
        else:
            strip = track.strips.new(spec["name"], spec["start"], actions[spec["clip"]])
            strip.use_sync_length = False
            strip.action_frame_start = -1000
            strip.action_frame_end = spec["clip_range"][1]
            strip.action_frame_start = spec["clip_range"][0]
            strip.scale, strip.repeat = spec.get("scale", 1), spec.get("repeat", 1)
        made.append(strip)
        pending.append((strip, spec))
    for i, strip in enumerate(made):
        if strip is None:
            select_only(rig, [made[i - 1], made[i + 1]])
            nla_operator("transition_add")
            made[i] = next(s for s in track.strips if s.type == "TRANSITION" and s.frame_start == made[i - 1].frame_end)
    return made


def set_options(strip, spec):
    """Set last: Blender's operators reset extrapolation and blend-in as they run."""
    strip.use_auto_blend = False
    strip.blend_type, strip.extrapolation = spec.get("blend", "replace").upper(), spec.get("extend", "hold").upper()
    strip.use_reverse, strip.mute = spec.get("reverse", False), spec.get("mute", False)
    strip.blend_in, strip.blend_out = spec.get("blend_in", 0), spec.get("blend_out", 0)
    if "influence" in spec:
        w = spec["influence"]
        strip.use_animated_influence = True
        fill_curve(strip.fcurves.find("influence"), w if isinstance(w, dict) else {"keys": [{"frame": 0, "value": w}]})
    if "time" in spec:
        strip.use_animated_time = True
        fill_curve(strip.fcurves.find("strip_time"), spec["time"])


def clear():
    for group in (bpy.data.objects, bpy.data.actions, bpy.data.armatures):
        for item in list(group):
            group.remove(item)


def build(project):
    """Returns the armature, and its strips by name."""
    clear()
    rig = bpy.data.objects.new("Rig", bpy.data.armatures.new("Rig"))
    bpy.context.scene.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bones = project["skeletons"][0]["bones"]
    bpy.ops.object.mode_set(mode="EDIT")
    for i, spec in enumerate(bones):
        bone = rig.data.edit_bones.new(spec["name"])
        bone.head, bone.tail = (0, i, 0), (0, i + 1, 0)
        bone.parent = rig.data.edit_bones.get(spec.get("parent") or "")
    bpy.ops.object.mode_set(mode="OBJECT")
    for spec in bones:
        rig.pose.bones[spec["name"]].rotation_mode = spec.get("rotation_mode", "quaternion").upper()
    actions = {}
    for clip in project["clips"]:
        action = actions[clip["name"]] = bpy.data.actions.new(clip["name"])
        for c in clip["curves"]:
            path = f'pose.bones["{c["bone"]}"].{PATHS.get(c["property"], c["property"])}'
            fill_curve(action.fcurves.new(path, index=c["index"]), c)
    data, character, pending, tracks = rig.animation_data_create(), project["characters"][0], [], []
    for spec in character["tracks"]:
        tracks.append(data.nla_tracks.new())
        add_strips(rig, tracks[-1], spec["strips"], actions, pending)
    for strip, spec in pending:
        set_options(strip, spec)
    for track, spec in zip(tracks, character["tracks"]):
        track.mute = spec.get("mute", False)
        if spec.get("solo"):
            track.is_solo = True
    top = character.get("action")
    if top:
        data.action, data.action_influence = actions[top["clip"]], top.get("influence", 1)
        data.action_blend_type = top.get("blend", "replace").upper()
        data.action_extrapolation = top.get("extend", "hold").upper()
    return rig, {spec["name"]: strip for strip, spec in pending}


def pose_at(rig, frame):
    bpy.context.scene.frame_set(int(frame // 1), subframe=frame % 1)
    pose = {}
    for bone in rig.pose.bones:
        rotation = ({"rotation": bone.rotation_quaternion.normalized()} if bone.rotation_mode == "QUATERNION"
                    else {"rotation_euler": bone.rotation_euler})
        values = {"location": bone.location, **rotation, "scale": bone.scale}
        pose[bone.name] = {p: [round(x, 6) for x in v] for p, v in values.items()}
    return pose
