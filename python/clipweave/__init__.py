"""Non-linear animation: sequence, key, merge, retarget and export motion clips.

    scene = clipweave.sequence(["walk.bvh", "run.bvh"], onto="hero.glb")
    scene.merge(all=True).export("hero_moves.glb")
    scene.poses(space="world").positions
"""
from . import _native
from ._arrays import Poses as Poses, Skeleton as Skeleton
from ._errors import (ClipweaveWarning as ClipweaveWarning, Error as Error, FileError as FileError,
                      InputError as InputError, UnreachableError as UnreachableError)
from ._operations import *
from ._project import Project as Project, Strip as Strip, from_arrays as from_arrays

__version__ = _native.VERSION
