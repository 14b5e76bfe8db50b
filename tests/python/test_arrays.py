import numpy as np
import pytest

import clipweave

STICK = clipweave.Skeleton(["base", "tip"], [-1, 0], [[0, 0, 0], [0, 1, 0]])


def world(project, frames=None):
    return project.poses(frames, space="world").positions


def copy_by_arrays(project, **options):
    local = project.poses(space="local")
    return clipweave.from_arrays(project.skeleton(), local.rotations, local.positions, **options)


def test_poses_are_those_of_eval(cli_poses, scene, tmp_path):
    saved, = scene.save(tmp_path / "scene.clipweave")
    assert np.allclose(scene.poses().positions, cli_poses(saved, "location", "pose"), atol=1e-6)
    assert np.allclose(scene.poses(space="world").rotations, cli_poses(saved, "rotation"), atol=1e-6)
    assert np.array_equal(world(scene, [7, 2]), world(scene)[[7, 2]])
    assert world(scene, []).shape == (0, len(scene.skeleton().bones), 3)


def test_arrays_play_as_they_were_given(scene):
    assert np.abs(world(copy_by_arrays(scene)) - world(scene)).max() < 1e-5


def test_the_three_forms_of_rotation_agree():
    angles = np.linspace(0, 2 * np.pi, 41)
    axis = np.array([2, 1, 2]) / 3
    cross = np.cross(np.eye(3), axis)
    matrices = np.array([np.eye(3) + np.sin(a) * cross + (1 - np.cos(a)) * cross @ cross for a in angles])
    quaternions = np.column_stack([np.cos(angles / 2), np.outer(np.sin(angles / 2), axis)])
    travel = np.outer(angles, [1, 0, 0])
    for form in matrices, quaternions * -3, np.outer(angles, axis):
        stick = clipweave.from_arrays(STICK, np.stack([form, form], axis=1), travel, fps=20)
        assert stick.fps == 20 and np.allclose(world(stick)[:, 1], travel + matrices[:, :, 1], atol=1e-5)


def test_a_models_output_is_cleaned_joined_and_retargeted(clips, tmp_path):
    walk = clipweave.open(clips / "walk.bvh")
    local = walk.poses(space="local")
    noise = np.random.default_rng(1).normal(0, 0.01, local.rotations.shape)
    noisy = clipweave.from_arrays(walk.skeleton(), local.rotations + noise, local.positions[:, 0], name="made")
    cleaned = noisy.clean(strips="made")
    assert np.abs(world(cleaned) - world(walk)).mean() < 0.9 * np.abs(world(noisy) - world(walk)).mean()

    own = walk.skeleton()
    giant = clipweave.from_arrays(clipweave.Skeleton(own.bones, own.parents, own.offsets * 2),
                                  local.rotations[:1], name="giant")
    joined = clipweave.sequence([cleaned, clips / "run.bvh"], onto=giant, overlap=4)
    assert len(joined.strips()) == 2
    head = own.bones.index("Head")
    assert np.allclose(world(joined, range(20))[:, head, 1], 2 * world(cleaned, range(20))[:, head, 1], atol=0.05)
    assert clipweave.open(*joined.save(tmp_path / "joined.clipweave")) == joined


def test_a_project_in_place_of_a_file_keeps_its_speed(scene):
    fast = copy_by_arrays(scene, fps=60, name="fast")
    assert np.abs(world(clipweave.sequence(fast, fps=30), [5, 5.5]) - world(scene, [10, 11])).max() < 1e-4
    assert scene.add_clips(file=fast).clips == [*scene.clips, "fast"]


@pytest.mark.parametrize("make, words", [
    (lambda: clipweave.from_arrays(STICK, np.ones((5, 3, 4))), r"\(5, 3, 4\), not \(frames, 2, 4\)"),
    (lambda: clipweave.from_arrays(STICK, np.ones((0, 2, 4))), "must be a frame"),
    (lambda: clipweave.from_arrays(STICK, np.zeros((5, 2, 4))), 'frame 0: the rotation of "base"'),
    (lambda: clipweave.from_arrays(STICK, np.zeros((5, 2, 3, 3))), "no rotation"),
    (lambda: clipweave.from_arrays(STICK, np.ones((1, 2, 4)), [[0, np.nan, 0]]), r"positions\[0, 1\]"),
    (lambda: clipweave.from_arrays(STICK, np.ones((1, 2, 4)), fps=0), "rate"),
    (lambda: clipweave.from_arrays(clipweave.Skeleton(["a", "a"], [-1, 0], np.ones((2, 3))), np.ones((1, 2, 4))),
     '"a"'),
    (lambda: clipweave.Skeleton(["a", "b"], [1, -1], np.ones((2, 3))), "earlier bone"),
    (lambda: clipweave.from_arrays(STICK, np.ones((1, 2, 4))).poses([1e30]), "limit")])
def test_bad_arrays_are_refused(make, words):
    with pytest.raises(clipweave.InputError, match=words):
        make()
