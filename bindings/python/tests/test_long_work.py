import signal
import subprocess
import sys

import pytest
from conftest import COMMAND, python

# Runs the work, which another thread interrupts once `has_begun` returns. That thread can run only
# while the interpreter's lock is free.
INTERRUPTED = """
import os, signal, threading, time, tromino
{setup}
def interrupt():
    has_begun()
    os.kill(os.getpid(), signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt).start()
try:
    {work}
except KeyboardInterrupt:
    print(has_stopped(), os.listdir(), tromino.grid(order=1))
"""


def assert_is_stopped(work, setup):
    done = python("-c", INTERRUPTED.format(work=work, setup=setup))
    assert done.stdout == "True [] [[0, 1], [1, 1]]\n", done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it lists threads in /proc")
def test_other_threads_run_during_a_count_and_ctrl_c_stops_it():
    # The count needs minutes of the processor and is allowed ten seconds, which load does not use
    # up. So its threads can end only because they were told to.
    setup = """
import resource
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
def workers():
    return set(map(int, os.listdir("/proc/self/task"))) - python_threads
python_threads = {threading.get_native_id()}
def has_begun():
    python_threads.add(threading.get_native_id())
    while not workers():
        time.sleep(0.01)
def has_stopped():
    while workers():
        time.sleep(0.01)
    return True
"""
    assert_is_stopped("tromino.count(size='14x100-400')", setup)


def test_other_threads_run_during_a_save_and_ctrl_c_stops_it():
    setup = """
def has_begun():
    while not os.listdir():
        time.sleep(0.001)
def has_stopped():
    return True
"""
    assert_is_stopped("tromino.draw(order=12, cell=8).save('a.png')", setup)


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
