"""CTest names the built package in PYTHONPATH, and the command line in CLIPWEAVE_CLI."""
import json
import os
import subprocess

import numpy as np
import pytest

import clipweave


@pytest.fixture(scope="session")
def cli():
    def run(*words, check=True):
        return subprocess.run([os.environ.get("CLIPWEAVE_CLI", "clipweave-cli"), *map(str, words)],
                              capture_output=True, encoding="utf-8", check=check)
    return run


@pytest.fixture(scope="session")
def cli_poses(cli):
    """One field of `eval`, by frame and bone."""
    def poses(file, field="position", space="world"):
        frames = json.loads(cli("eval", file, "--space", space).stdout)["frames"]
        return np.array([[bone[field] for bone in frame["bones"].values()] for frame in frames])
    return poses


@pytest.fixture(scope="session")
def clips(cli, tmp_path_factory):
    """A folder with walk.bvh, run.bvh and hero.glb."""
    folder = tmp_path_factory.mktemp("歩く clips")
    for clip, file in ("Walk", "walk.bvh"), ("Run", "run.bvh"), ("Idle", "hero.glb"):
        cli("demo", "--clip", clip, "-o", folder / file)
    return folder


@pytest.fixture(scope="session")
def scene(clips):
    return clipweave.sequence([clips / "walk.bvh", clips / "run.bvh"], overlap=6)
