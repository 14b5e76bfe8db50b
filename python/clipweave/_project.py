"""A project, and what can be read from it."""
from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Poses, Skeleton, quaternions, shaped
from ._errors import InputError, warn
from ._operations import Operations

SPACES = ("pose", "local", "world")


class Strip(NamedTuple):
    name: str
    track: str
    start: float
    end: float
    clip: str | None  # None for a meta or a transition.


class Project(Operations):
    """A whole scene, as a value: each operation returns a new project, which shares all that it left alone.

    Project() is empty. Two are equal if they would save the same file.
    """

    __module__ = "clipweave"
    __slots__ = ("_document", "_report")

    def __init__(self) -> None:
        self._document = _native.Document()
        self._report: tuple[str, ...] = ()

    @staticmethod
    def _of(document: _native.Document, report: Sequence[str] = ()) -> "Project":
        project = Project()
        project._document, project._report = document, tuple(report)
        return project

    @property
    def report(self) -> tuple[str, ...]:
        """What the call that made this project measured or detected."""
        return self._report

    @property
    def fps(self) -> float:
        """Frames a second. rate() changes it."""
        return _native.scene(self._document)[0]

    @property
    def frames(self) -> tuple[float, float]:
        """The first and last frame that play. range() changes them."""
        return _native.scene(self._document)[1]

    @property
    def characters(self) -> list[str]:
        """The names of the figures, props and cameras."""
        return _native.scene(self._document)[2]

    @property
    def clips(self) -> list[str]:
        """The names of the clips."""
        return _native.scene(self._document)[3]

    def tracks(self, character: str | None = None) -> list[str]:
        """The names of a character's tracks, from the bottom up; the first character's by default."""
        return _native.stack(self._document, character)[0]

    def strips(self, character: str | None = None) -> list[Strip]:
        """A character's strips, track by track. A meta counts as one."""
        return [Strip(*fields) for fields in _native.stack(self._document, character)[1]]

    def skeleton(self, character: str | None = None) -> Skeleton:
        """A character's bones at rest."""
        return Skeleton(*zip(*_native.rig(self._document, character)[0]))

    def poses(self, frames: ArrayLike | None = None, *, space: Literal["pose", "local", "world"] = "pose",
              character: str | None = None, progress: Callable[[float], object] | None = None) -> Poses:
        """What a character plays.

        Args:
            frames: One frame or a list of them, which may be fractions; by default the project's range in steps of 1
            space: Relative to the rest pose, in the parent bone, or in the world
            character: The first by default
            progress: Is called with the share done, from 0 to 1
        """
        if space not in SPACES:
            raise InputError(f'space must be one of {", ".join(SPACES)}, not "{space}".')
        first, last = self.frames
        every = first + np.arange(int(last - first + 1e-6) + 1)
        times = shaped("frames", np.atleast_1d(every if frames is None else frames), ("frames",))
        if (np.abs(times) > _native.MOST_FRAMES).any():
            raise InputError(f"A frame is beyond the limit of {_native.MOST_FRAMES:.0f}.")
        bones, morphs = _native.rig(self._document, character)
        positions, rotations, scales = (np.empty((len(times), len(bones), width), np.float32) for width in (3, 4, 3))
        weights = np.empty((len(times), len(morphs)), np.float32)
        _native.fill_poses(self._document, character, times, SPACES.index(space), positions, rotations, scales,
                           weights, progress)
        return Poses(times, tuple(bone[0] for bone in bones), positions, rotations, scales,
                     dict(zip(morphs, weights.T)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Project):
            return NotImplemented
        return self is other or _native.to_text(self._document) == _native.to_text(other._document)

    def __reduce__(self) -> tuple[Any, ...]:
        return unpickle, (_native.to_text(self._document), self._report)

    def __repr__(self) -> str:
        fps, (first, last), characters, clips = _native.scene(self._document)
        return (f"<clipweave.Project: {len(characters)} character(s), {len(clips)} clip(s), "
                f"frames {first:g} to {last:g} at {fps:g} a second>")


def unpickle(text: bytes, report: Sequence[str]) -> Project:
    return Project._of(_native.from_text(text), report)


def from_arrays(skeleton: Skeleton, rotations: ArrayLike, positions: ArrayLike | None = None, *, fps: float = 30,
                name: str = "Motion", progress: Callable[[float], object] | None = None) -> Project:
    """A project in which one character plays this motion. Each bone is in its parent, in metres with Y up.

    Args:
        skeleton: The bones. Their roles are found as for a file, from their names and shape
        rotations: (frames, bones, 4) as w x y z, (frames, bones, 3) as axis times radians, or (frames, bones, 3, 3)
        positions: (frames, 3) for the first bone, or (frames, bones, 3); by default the skeleton's offsets
        fps: The rate of the frames, and of the project
        name: Of the character, its skeleton, the clip and the strip
        progress: Is called with the share done, from 0 to 1
    """
    bones = len(skeleton.bones)
    turns = quaternions(shaped("rotations", rotations, ("frames", bones, 4), ("frames", bones, 3),
                               ("frames", bones, 3, 3)))
    places = np.tile(skeleton.offsets, (len(turns), 1, 1))
    if positions is not None:
        given = shaped("positions", positions, (len(turns), 3), (len(turns), bones, 3))
        places[:, 0 if given.ndim == 2 else slice(None)] = given
    rest = np.hstack([skeleton.offsets, skeleton.rotations, skeleton.scales])
    document, warnings = _native.from_arrays(name, fps, skeleton.bones, skeleton.parents, rest,
                                             np.ascontiguousarray(turns), places, progress)
    warn(warnings)
    return Project._of(document)


from_arrays.__module__ = "clipweave"
