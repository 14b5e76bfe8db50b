import inspect
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import clipweave

TENTH_OF_A_MILLIMETRE = 1e-4


def check_example(cli, cli_poses, files, onto, folder):
    scene = clipweave.sequence(files, onto=onto)
    assert scene.merge(all=True).export(folder / "ours.glb") == [folder / "ours.glb"]
    positions = scene.poses(space="world").positions

    cli("sequence", *files, "--onto", onto, "-o", folder / "scene.clipweave")
    cli("merge", folder / "scene.clipweave", "--all", "-o", folder / "theirs.glb")
    assert np.ptp(positions[:, 0], axis=0).max() > 1 or np.ptp(positions[:, 1], axis=0).max() > 1
    assert np.abs(positions - cli_poses(folder / "scene.clipweave")).max() < TENTH_OF_A_MILLIMETRE
    assert np.abs(cli_poses(folder / "ours.glb") - cli_poses(folder / "theirs.glb")).max() < TENTH_OF_A_MILLIMETRE


def test_the_example_agrees_with_the_command_line(cli, cli_poses, clips, tmp_path):
    check_example(cli, cli_poses, [clips / "walk.bvh", clips / "run.bvh"], clips / "hero.glb", tmp_path)


@pytest.mark.filterwarnings("ignore::clipweave.ClipweaveWarning")
def test_the_example_agrees_on_real_capture(cli, cli_poses, tmp_path):
    samples = Path(os.environ.get("CLIPWEAVE_SAMPLES") or tmp_path)
    *files, onto = (next(samples.rglob(name), None) for name in ("02_01.bvh", "09_01.bvh", "CesiumMan.glb"))
    if None in (*files, onto):
        pytest.skip("CLIPWEAVE_SAMPLES names no folder with these files")
    check_example(cli, cli_poses, files, onto, tmp_path)


def test_every_operation_is_there_with_its_keywords_and_help(cli):
    sections = cli("reference").stdout.split("\n## ")[1:]
    assert len(sections) > 70
    for section in sections:
        heading, _, summary = section.splitlines()[:3]
        name = heading.removeprefix("edit ").replace("-", "_")
        function = getattr(clipweave, name, None) or getattr(clipweave.Project, name)
        assert function.__doc__.startswith(summary)
        keywords = {keyword.rstrip("_") for keyword in inspect.signature(function).parameters}
        assert {flag.replace("-", "_") for flag in re.findall(r"^\| `--([\w-]+)", section, re.MULTILINE)} <= keywords
    assert inspect.signature(clipweave.Project.simplify).parameters["tolerance"].default == 1
    assert "from_" in inspect.signature(clipweave.Project.rename_clip).parameters


def test_nothing_hides_an_operation():
    assert not {name for name in vars(clipweave.Project.__base__) if name[0] != "_"} & set(vars(clipweave.Project))


def test_projects_are_values(scene, tmp_path):
    before = scene.strips()
    moved = scene.move(strips=["walk", "run"], by=10)
    assert [strip.start for strip in moved.strips()] == [strip.start + 10 for strip in before]
    assert scene.strips() == before and moved != scene
    assert pickle.loads(pickle.dumps(moved)) == moved
    assert clipweave.open(*moved.save(tmp_path / "moved.clipweave")) == moved
    with pytest.raises(AttributeError):
        scene.fps = 60


def test_each_kind_of_argument(scene):
    assert scene.range(frames=(np.float32(2), 9.5)).frames == (2, 9.5)
    assert scene.add_track(name="上, too", index=np.int64(0)).tracks()[0] == "上, too"
    assert scene.delete(strips="run", ripple=False, character=None).strips()[-1].name == "walk"
    muted = scene.set_strip(strips="run", mute=True)
    assert muted != scene and muted.set_strip(strips="run", mute=False) == scene
    camera = scene.add_camera(name="Wide", at=np.array([1, 2, 3]), look_at=(0, 0, 0))
    assert np.allclose(camera.poses(0, space="world", character="Wide").positions[0, 0], [1, 2, 3])
    keyed = scene.key(strip="walk", frame=4, set={"Head.rotation": (0.8, 0, 0.6, 0)}).poses(4)
    assert np.allclose(keyed.rotations[0, keyed.bones.index("Head")], [0.8, 0, 0.6, 0], atol=1e-5)


def test_reports_and_files(scene, tmp_path):
    assert "worst error" in scene.merge(all=True, tolerance=1).report[0]
    battle = clipweave.battle(fighters=2, seed=1, log=tmp_path / "log.json")
    assert json.loads((tmp_path / "log.json").read_text()) and len(battle.characters) == 2
    assert battle.battle(reroll=10, reroll_seed=5) != battle
    assert [file.name for file in scene.export(tmp_path / "a.glb", clips="all", each=True)] == [
        "a-walk.glb", "a-run.glb"]
    picture, = scene.render(tmp_path / "a.png", size="64x48")
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_errors_have_the_command_lines_messages(cli, scene, tmp_path):
    hidden = scene.add_track(name="Top").add_strip(track="Top", play="run", start=0)
    saved, = hidden.save(tmp_path / "scene.clipweave")
    for kind, code, call, words in (
        (clipweave.InputError, 2, lambda: hidden.split(strips="jog", frame=3),
         ["edit", "split", saved, "--strips", "jog", "--frame", 3]),
        (ValueError, 2, lambda: hidden.merge(all=True, tolerance=-1), ["merge", saved, "--all", "--tolerance", -1]),
        (ValueError, 2, lambda: hidden.range(frames=(9, 2)), ["edit", "range", saved, "--frames", "9:2"]),
        (OSError, 1, lambda: clipweave.sequence(tmp_path / "none.bvh"), ["sequence", tmp_path / "none.bvh"]),
        (clipweave.UnreachableError, 3, lambda: hidden.key(strip="walk", frame=9, set="Head.rotation=0,1,0,0"),
         ["key", saved, "--strip", "walk", "--frame", 9, "--set", "Head.rotation=0,1,0,0"]),
    ):
        with pytest.raises(kind) as raised:
            call()
        theirs = cli(*words, "-o", tmp_path / "out.clipweave", check=False)
        assert isinstance(raised.value, clipweave.Error)
        assert (theirs.returncode, theirs.stderr) == (code, f"error: {raised.value}\n")


@pytest.mark.parametrize("keywords, words", [
    ({"strips": "walk"}, "frame"), ({"strips": "walk", "frame": None}, "a number"),
    ({"strips": "walk", "frame": "3"}, "a number"), ({"strips": [3], "frame": 3}, "a string"),
    ({"strips": "walk", "frame": 3, "fraem": 3}, "fraem")])
def test_a_wrong_call_is_a_type_error(scene, keywords, words):
    with pytest.raises(TypeError, match=words):
        scene.split(**keywords)


def test_doubtful_values_are_refused(scene, tmp_path):
    for call in (lambda: scene.merge(all=True, bones=[]), lambda: scene.move(strips="run", by=float("nan")),
                 lambda: scene.save(tmp_path / "a.glb"), lambda: scene.save(f"{tmp_path}/a\0.clipweave"),
                 lambda: scene.export(tmp_path / "a.bvh", compress=True), clipweave.Project().poses):
        with pytest.raises(clipweave.InputError):
            call()
    assert not list(tmp_path.iterdir())


def test_a_warning_names_the_callers_line(clips):
    with pytest.warns(clipweave.ClipweaveWarning, match="too short") as caught:
        clipweave.sequence([clips / "walk.bvh", clips / "run.bvh"], overlap=500)
    assert caught[0].filename == __file__


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_it_loads_no_qt():
    assert "libQt" not in Path("/proc/self/maps").read_text()


def test_mypy_accepts_the_stubs_and_finds_a_wrong_call(tmp_path):
    (tmp_path / "user.py").write_text("""import clipweave
scene = clipweave.sequence(["walk.bvh", clipweave.open("run.bvh")], onto="hero.glb")
name: str = scene.merge(all=True).export("hero_moves.glb")[0].name
height: float = scene.poses(space="world").positions[0, 0, 1]
scene.merge(blend="blurred")
""")
    check = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", "cache"]
    said = subprocess.run([*check, "user.py"], cwd=tmp_path, capture_output=True, text=True).stdout
    assert re.findall(r"^(\S+): error", said, re.MULTILINE) == ["user.py:5"], said
    # Where it is installed, mypy reports nothing about the package itself.
    shutil.copytree(Path(clipweave.__file__).parent, tmp_path / "clipweave")
    own = subprocess.run([*check, "clipweave"], cwd=tmp_path, capture_output=True, text=True)
    assert own.returncode == 0, own.stdout + own.stderr
