import signal
import sys
import threading

import pytest


@pytest.fixture
def long_scene(scene):
    """Merging it within a tolerance takes seconds."""
    return scene.delete(strips="run").repeat(strip="walk", times=400)


def test_progress_rises_to_one_on_the_calling_thread(scene):
    calls = []
    scene.merge(all=True, tolerance=1, progress=lambda done: calls.append((done, threading.get_ident())))
    assert calls == sorted(calls) and calls[0][0] < calls[-1][0] == 1
    assert {thread for _, thread in calls} == {threading.get_ident()}


def test_an_exception_in_progress_stops_the_work(long_scene, tmp_path):
    def give_up(_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        long_scene.render(tmp_path / "frame####.png", frames=(0, 2000), size="64x48", progress=give_up)
    assert not list(tmp_path.iterdir())


def test_an_export_can_be_stopped_while_it_drops_keys(long_scene, tmp_path):
    def give_up_midway(done):
        if 0.1 < done < 0.85:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        long_scene.export(tmp_path / "walk.glb", tolerance=0.1, progress=give_up_midway)
    assert not list(tmp_path.iterdir())


def test_other_threads_run_and_ctrl_c_stops_the_call(long_scene):
    started = threading.Event()
    shares = []

    def watch(done):
        shares.append(done)
        started.set()

    # With so long an interval, the other thread runs only if the call gives up the lock.
    interval = sys.getswitchinterval()
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.setswitchinterval(1000)
    other = threading.Thread(target=lambda: started.wait() and signal.raise_signal(signal.SIGINT))
    other.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            long_scene.merge(all=True, tolerance=0.1, progress=watch)
    finally:
        other.join()
        sys.setswitchinterval(interval)
        signal.signal(signal.SIGINT, handler)
    assert shares[-1] < 1
