import signal
import subprocess
import sys

import pytest
from conftest import COMMAND, python

# Each of these outlasts the wait before the interrupt, even in an optimised build.
ENDLESS = [
    "tromino.count(size=(18, 900))",
    "tromino.draw(order=11, svg_layout='tiles', labels='none').save('a.svg')",
]


@pytest.mark.parametrize("work", ENDLESS)
def test_other_threads_run_meanwhile_and_ctrl_c_stops_the_work(work):
    # The thread that interrupts can run only if the lock is free, and waits for the work to start.
    done = python(
        "-c",
        f"""
import os, signal, threading, time, tromino
def interrupt():
    start = time.process_time()
    while time.process_time() < start + 0.3:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt).start()
try:
    {work}
except KeyboardInterrupt:
    before = -1
    while time.process_time() > before + 0.002:
        before = time.process_time()
        time.sleep(0.5)
    print("idle", os.listdir(), tromino.grid(order=1))
""",
    )
    assert done.stdout == "idle [] [[0, 1], [1, 1]]\n", done.stderr


def test_ctrl_c_stops_the_command():
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    line = [COMMAND, "grid", "-k", "14"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, preexec_fn=as_in_a_terminal) as process:
        process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        try:
            assert process.wait(60) == -signal.SIGINT
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
def test_a_forked_child_draws_after_its_parent_did():
    done = python(
        "-c",
        """
import multiprocessing, tromino
def draw(_):
    return tromino.draw(order=6, cell=16).png()
first = draw(0)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(draw, range(2)) == [first] * 2)
""",
    )
    assert done.stdout == "True\n", done.stderr
