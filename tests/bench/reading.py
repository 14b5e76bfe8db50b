"""Prints how the time and memory of each reader grow with ten times the input: reading.py BUILD_FOLDER"""
import sys
import tempfile
from pathlib import Path

from running import measure

CLI = Path(sys.argv[1]).resolve() / "bin/clipweave-cli"
HINGE = Path(__file__).resolve().parent.parent / "data/fbx/hinge.fbx"


def strips(path, count):
    measure(CLI, "fill", "--copies", 1, "--clips", count, "--default-weight", 0, "--weight", "Walk=1", "-o", path)


def fbx_with_quads(path, count):
    before, after = HINGE.read_text().replace("Connections:  {", 'Connections:  {\nC: "OO",40,1').split("Objects:  {")
    with open(path, "w") as file:
        file.write(f'{before}Objects: {{\nGeometry: 40, "Geometry::Band", "Mesh" {{\nVertices: *0 {{ a: ')
        file.writelines(f"{x},0,0,{x},1,0," for x in range(count + 1))
        file.write("}\nPolygonVertexIndex: *0 { a: ")
        file.writelines(f"{2 * x},{2 * x + 2},{2 * x + 3},{-2 - 2 * x}," for x in range(count))
        file.write(f"}}\n}}{after}")


def cost(make, path, size):
    make(path, size)
    return min(measure(CLI, "info", path) for _ in range(3))


with tempfile.TemporaryDirectory() as scratch:
    for what, name, make, size in (("a BVH of 5,000 walk cycles", "a.bvh", strips, 5000),
                                   ("a glTF of 5,000 walk cycles", "a.glb", strips, 5000),
                                   ("a TaleSpire file of 500 walk cycles", "a.json", strips, 500),
                                   ("an FBX of 500,000 polygons", "a.fbx", fbx_with_quads, 500_000),
                                   ("a project of 80,000 strips", "a.clipweave", strips, 80_000)):
        few, many = (cost(make, Path(scratch) / name, count) for count in (size // 10, size))
        print(f"| Reading {what} | About 10 times a tenth of it | {many.cpu:.2f} s and {many.megabytes:.0f} MB; "
              f"{many.cpu / few.cpu:.1f} times the time, {many.megabytes / few.megabytes:.1f} times the memory |",
              flush=True)
