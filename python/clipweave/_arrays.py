"""Skeletons and poses as NumPy arrays."""
from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InputError


def shaped(name: str, values: ArrayLike, *shapes: tuple[int | str, ...]) -> NDArray[np.float64]:
    """A copy, which must be finite and have one of the shapes. A word in a shape stands for any length."""
    array = np.array(values, dtype=np.float64, order="C")
    if not any(len(shape) == array.ndim and all(isinstance(wanted, str) or wanted == length
                                                for wanted, length in zip(shape, array.shape)) for shape in shapes):
        wanted = " or ".join(str(shape).replace("'", "") for shape in shapes)
        raise InputError(f"{name} has the shape {array.shape}, not {wanted}.")
    if not np.isfinite(array).all():
        raise InputError(f"{name}{np.argwhere(~np.isfinite(array))[0].tolist()} is not a finite number.")
    return array


def quaternions(rotations: NDArray[np.float64]) -> Any:
    """w x y z, by frame and bone, from quaternions, rotation vectors or matrices."""
    if rotations.ndim == 4:
        if (flat := np.argwhere(np.linalg.det(rotations) <= 0)).size:
            raise InputError(f"rotations{flat[0].tolist()} mirrors or flattens, so it is no rotation.")
        # The quaternion of the nearest rotation is this matrix's first eigenvector (Bar-Itzhack, 2000).
        (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = np.moveaxis(rotations, (-2, -1), (0, 1))
        symmetric = np.array([[xx + yy + zz, zy - yz, xz - zx, yx - xy], [zy - yz, xx - yy - zz, xy + yx, xz + zx],
                              [xz - zx, xy + yx, yy - xx - zz, yz + zy], [yx - xy, xz + zx, yz + zy, zz - xx - yy]])
        return np.linalg.eigh(np.moveaxis(symmetric, (0, 1), (-2, -1)))[1][..., -1]
    if rotations.shape[-1] == 3:
        half = np.linalg.norm(rotations, axis=-1, keepdims=True) / 2
        return np.concatenate([np.cos(half), rotations * np.sinc(half / np.pi) / 2], axis=-1)
    return rotations


class Skeleton:
    """Bones at rest, each in its parent, in metres with Y up.

    Args:
        bones: Their names. A parent comes before its children
        parents: Each one's parent, by index; -1 for a root
        offsets: (bones, 3)
        rotations: (bones, 4), as w x y z; none by default
        scales: (bones, 3); 1 by default
    """

    def __init__(self, bones: Sequence[str], parents: ArrayLike, offsets: ArrayLike,
                 rotations: ArrayLike | None = None, scales: ArrayLike | None = None) -> None:
        count = len(bones)
        self.bones = tuple(map(str, bones))
        indices = shaped("parents", parents, (count,))
        for index, parent in enumerate(indices):
            if parent not in range(-1, index):
                raise InputError(f'The parent of "{self.bones[index]}" must be -1 or an earlier bone, not {parent:g}.')
        self.parents = tuple(map(int, indices))
        self.offsets = shaped("offsets", offsets, (count, 3))
        self.rotations = shaped("rotations", [[1, 0, 0, 0]] * count if rotations is None else rotations, (count, 4))
        self.scales = shaped("scales", np.ones((count, 3)) if scales is None else scales, (count, 3))

    def __repr__(self) -> str:
        return f"<clipweave.Skeleton of {len(self.bones)} bones>"


@dataclass(frozen=True, eq=False)
class Poses:
    """One character at some frames."""

    frames: NDArray[np.float64]
    bones: tuple[str, ...]
    positions: NDArray[np.float32]  # (frames, bones, 3), in metres
    rotations: NDArray[np.float32]  # (frames, bones, 4), as w x y z
    scales: NDArray[np.float32]  # (frames, bones, 3)
    morphs: dict[str, NDArray[np.float32]]  # (frames,) for each
