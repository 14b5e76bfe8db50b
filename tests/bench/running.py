"""Runs a command line of Clipweave, and measures it."""
import os
import subprocess
import sys
import time
from typing import NamedTuple


class Cost(NamedTuple):
    cpu: float  # Seconds, of all threads.
    wall: float
    megabytes: float  # The peak. A child's starts from that of this process, so large inputs are written in pieces.
    exit_code: int


def attempt(program, *words):
    began = time.monotonic()
    process = subprocess.Popen([program, *map(str, words)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    return Cost(usage.ru_utime + usage.ru_stime, time.monotonic() - began, usage.ru_maxrss / 1000,
                os.waitstatus_to_exitcode(status))


def measure(program, *words, exit_code=0):
    cost = attempt(program, *words)
    if cost.exit_code != exit_code:
        sys.exit(f"{program} {' '.join(map(str, words))} ended with {cost.exit_code}")
    return cost
