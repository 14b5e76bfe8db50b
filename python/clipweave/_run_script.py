"""The editor's Run Script: python -m clipweave._run_script SCRIPT PROJECT RESULT

The script finds the project in `scene`, and leaves its result there. RESULT is written only if that is another one.
"""
import os
import sys
import traceback

import clipweave


def main(script: str, project: str, result: str) -> int:
    before = getattr(clipweave, "open")(project)
    sys.argv[:] = [script]
    sys.path.insert(0, os.path.dirname(script))
    try:
        with open(script, "rb") as source:
            code = compile(source.read(), script, "exec")
        names = {"__name__": "__main__", "__file__": script, "clipweave": clipweave, "scene": before}
        try:
            exec(code, names)
        except SystemExit as end:
            if end.code:
                raise
    except Exception as fault:
        steps = traceback.extract_tb(fault.__traceback__)
        for step in (step for step in steps if step.filename == script):
            print(f"{os.path.basename(script)}, line {step.lineno}: {step.line}", file=sys.stderr)
        print("".join(traceback.format_exception_only(type(fault), fault)), end="", file=sys.stderr)
        return 1
    after = names.get("scene")
    if not isinstance(after, clipweave.Project):
        print(f"The script must leave a project in scene, not {after!r}.", file=sys.stderr)
        return 1
    if after is not before:
        getattr(after, "save")(result)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
