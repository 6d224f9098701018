"""Builds tromino and its peers, times them side by side, and prints a Markdown table.

Usage: python3 benches/run.py [NAME...]. Names choose among the comparisons.
"""

import math
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

BENCHES = Path(__file__).resolve().parent
TARGET = BENCHES.parent / "target"
PEERS = TARGET / "peers"
SOLVERS = TARGET / "solvers"
REGIONS = Path(os.environ.get("REGIONS", BENCHES.parents[1] / "shared/data/regions"))
PROGRAMS = {
    "tromino": [TARGET / "release" / "tromino", "--quiet"],
    "plain": [PEERS / "release" / "plain"],
    "grid.c": [PEERS / "grid"],
    "figure.py": [os.environ.get("MATPLOTLIB_PYTHON", "/usr/bin/python3"), BENCHES / "figure.py"],
    "solvers.py": [SOLVERS / "bin" / "python", "-W", "ignore", BENCHES / "solvers.py"],
}
DRAW = "tromino draw --hole 0,1 --cell 8 --margin 0 --labels none"
OTHER_THEMES = ("print", "hatch", "outline", "slides", "dark")
# Commands take turns. In each turn a quick one is repeated for about this long.
ROUNDS = 5
TURN_SECONDS = 0.2
MIB = 1 << 20


@dataclass
class Work:
    """A command, and what has been measured of it. After `! `, it is to find no tiling and exit 1."""

    command: str
    times: list[float] = field(default_factory=list)
    memory: int = 0
    size: int = 0

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)

    def run(self, wrapper: tuple[str, ...] = ()) -> float:
        """Runs it in an empty folder, so that no run pays for replacing another's files."""
        program, *arguments = self.command.removeprefix("! ").split()
        with tempfile.TemporaryDirectory() as folder, open(f"{folder}/stdout", "wb") as stdout:
            words = [*wrapper, *PROGRAMS[program], *arguments]
            start = time.perf_counter()
            done = subprocess.run(words, cwd=folder, stdout=stdout, stderr=subprocess.PIPE, text=True)
            seconds = time.perf_counter() - start
            if done.returncode != int(self.command.startswith("! ")):
                sys.exit(f"`{self.command}` exited {done.returncode}:\n{done.stderr}")
            self.size = sum(path.stat().st_size for path in Path(folder).iterdir())
        return seconds

    def warm_up(self) -> None:
        # A child of this process would report this process's memory as its own peak.
        with tempfile.NamedTemporaryFile("r") as report:
            self.run(("time", "--quiet", "--format=%M", f"--output={report.name}"))
            self.memory = int(report.read()) * 1024

    def __str__(self) -> str:
        took = f"{self.seconds:.2f} s" if self.seconds >= 1 else f"{self.seconds * 1e3:.1f} ms"
        size = f"{self.size / 1e6:.1f} MB" if self.size >= 1e6 else f"{self.size / 1e3:.0f} kB"
        return f"{took}, {self.memory / MIB:.0f} MiB, {size}"


def measure(*commands: str) -> list[Work]:
    works = [Work(command) for command in commands]
    for work in works:
        work.warm_up()
    for _ in range(ROUNDS):
        for work in works:
            end = time.perf_counter() + TURN_SECONDS
            while time.perf_counter() < end:
                work.times.append(work.run())
    return works


def row(name: str, ours: Work, peer_name: str, peer: Work | str, ratio: str) -> str:
    return f"| {name} | {ours} | {peer_name} | {peer} | {ratio} |"


def faster(name: str, ours: Work, peer_name: str, peer: Work) -> str:
    return row(name, ours, peer_name, peer, f"{peer.seconds / ours.seconds:.1f}× faster")


def within(name: str, ours: Work, peer_name: str, peer: Work) -> str:
    return row(name, ours, peer_name, peer, f"{ours.seconds / peer.seconds:.2f}× the time")


def png() -> Iterator[str]:
    plain, ours, large, *themed = measure(
        "plain 10 8 bare a.png",
        f"{DRAW} -k 10 -o a.png",
        f"{DRAW} -k 12 -o a.png",
        *(f"{DRAW} -k 10 --theme {theme} -o a.png" for theme in OTHER_THEMES),
    )
    yield faster("PNG, k = 10", ours, "plain", plain)
    for theme, work in zip(OTHER_THEMES, themed, strict=True):
        yield faster(f"PNG, k = 10, `{theme}`", work, "plain", plain)
    yield within("PNG, k = 12", large, "k = 10", ours)


def sizes() -> Iterator[str]:
    """Sizes at which cells are no whole pixels, each beside the nearest one at which they are."""
    cases = (
        ("-k 9", "--width 200mm --dpi 600", 9, "png"),
        ("-k 10", "--width 3000", 3, "png"),
        ("-k 10", "--cell 4.41", 4, "png"),
        ("-k 12", "--width 800", 1, "png"),
        ("--size 1000x1002", "--width 200mm --dpi 900", 7, "png"),
        ("--board aztec:300 --pieces domino", "--width 200mm --dpi 600", 8, "png"),
        ("-k 9 --shade checker", "--width 200mm --dpi 600", 9, "png"),
        ("-k 8 --each level", "--width 100mm --dpi 300", 5, "gif"),
    )
    for board, size, cell, kind in cases:
        draw = f"tromino draw {board} --labels none -o a.{kind}"
        ours, whole = measure(f"{draw} {size}", f"{draw} --cell {cell}")
        yield within(f"{kind.upper()}, `{board} {size}`", ours, f"`--cell {cell}`", whole)


def numbered() -> Iterator[str]:
    plain, ours = measure(
        "plain 7 32 numbered a.png",
        "tromino draw -k 7 --hole 0,1 --cell 32 --margin 0 --labels tile -o a.png",
    )
    yield faster("PNG, k = 7, 32 px, numbered", ours, "plain", plain)


def svg() -> Iterator[str]:
    plain, compact, tiles = measure(
        "plain 10 8 bare a.svg",
        f"{DRAW} -k 10 -o a.svg",
        f"{DRAW} -k 10 --svg-layout tiles -o a.svg",
    )
    yield faster("SVG, k = 10", compact, "plain", plain)
    yield faster("SVG, k = 10, `tiles`", tiles, "plain", plain)


def figure() -> Iterator[str]:
    peer, ours = measure("figure.py a.svg a.png", "tromino draw -k 3 --hole 0,1 -o a.svg -o a.png")
    yield faster("8 × 8, numbered, SVG and PNG", ours, "matplotlib", peer)


def notebook() -> Iterator[str]:
    environment = PEERS / "notebook"
    subprocess.run([BENCHES.parent / "scripts" / "dist", "wheel"], check=True, stdout=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", "--clear", environment], check=True)
    python, wheels = environment / "bin" / "python", (BENCHES.parent / "dist").glob("tromino-*.whl")
    needed = [*wheels, "ipykernel", "matplotlib", "nbclient"]
    subprocess.run([python, "-m", "pip", "install", "-q", *needed], check=True)

    def first_call(name: str) -> float:
        return float(subprocess.check_output([python, BENCHES / "first_call.py", name]).split()[0])

    # The first turn only fills caches, such as matplotlib's list of fonts.
    turns = [(first_call("tromino"), first_call("matplotlib")) for _ in range(ROUNDS + 1)][1:]
    ours, peer = (statistics.median(times) * 1e3 for times in zip(*turns, strict=True))
    ratio = f"{peer / ours:.1f}× faster"
    yield f"| First figure in a notebook | {ours:.1f} ms | matplotlib | {peer:.1f} ms | {ratio} |"


def grid() -> Iterator[str]:
    peer, ours = measure("grid.c 12", "tromino grid -k 12 --hole 0,1")
    yield faster("`grid`, k = 12", ours, "C", peer)


def calls() -> Iterator[str]:
    lecture = "tromino draw --hole 0,1 --each call --beside code,stack -o a.pdf"
    steps, one = measure(lecture, f"{lecture} --step 24")
    yield within("The 64 steps of the 8 × 8 lecture, as one PDF", steps, "1 step", one)
    trace, numbers = measure("tromino trace -k 11 --format csv", "tromino grid -k 12")
    yield within("`trace`, k = 11, as CSV", trace, "`grid`, k = 12", numbers)


def batch() -> Iterator[str]:
    command = DRAW.replace("0,1", "all") + " -k 5 -o a-{n}.png --jobs"
    one, two = measure(f"{command} 1", f"{command} 2")
    yield faster("1,024 PNGs, `--jobs 2`", two, "`--jobs 1`", one)


def shared() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        with open(f"{folder}/grid.txt", "wb") as grid_file:
            subprocess.run([*PROGRAMS["tromino"], "grid", "-k", "10"], stdout=grid_file, check=True)
        entry = "[[figure]]\nfrom = 'grid.txt'\nwindow = '{0},0,4x4'\noutput = '{0}.svg'\n"
        for figures in (1, 100):
            Path(f"{folder}/{figures}.toml").write_text("".join(map(entry.format, range(figures))))
        one, many = measure(*(f"tromino build -q {folder}/{n}.toml" for n in (1, 100)))
    yield within("`build`, 100 windows of one grid, k = 10", many, "1 window", one)


def window() -> Iterator[str]:
    for kind in ("png", "svg"):
        whole, part = measure(
            f"{DRAW} -k 6 -o a.{kind}",
            f"{DRAW} -k 31 --window 1234567891,987654321,64x64 -o a.{kind}",
        )
        yield within(f"{kind.upper()}, 64 × 64 window, k = 31", part, "k = 6", whole)


def install_solvers() -> None:
    if not (SOLVERS / "bin" / "python").exists():
        subprocess.run([sys.executable, "-m", "venv", SOLVERS], check=True)
    subprocess.run([SOLVERS / "bin" / "pip", "install", "--quiet", "python-sat", "xcover"], check=True)


def region(name: str, side: int) -> Path:
    """The picture `name` from REGIONS, or else one like it: a square or disc with a hole in 64 cells."""
    if (REGIONS / name).exists():
        return (REGIONS / name).resolve()
    draw, middle = random.Random(side), (side - 1) / 2
    signs = {
        (row, col): "#"
        for row, col in product(range(side), repeat=2)
        if name.startswith("square") or math.hypot(row - middle, col - middle) < side / 2
    }
    # A hole in each block of 8 × 8 keeps the holes apart, so that they wall in no cell.
    blocks = [block for block in product(range(2, side - 6, 8), repeat=2) if block in signs]
    blocks = [(row, col) for row, col in blocks if (row + 4, col + 4) in signs]
    for row, col in blocks[(len(blocks) - len(signs)) % 3 :]:
        signs[row + draw.randrange(4), col + draw.randrange(4)] = "*"
    lines = ("".join(signs.get((row, col), ".") for col in range(side)) for row in range(side))
    (TARGET / name).write_text("\n".join(lines))
    return TARGET / name


def solve() -> Iterator[str]:
    install_solvers()
    small, large = region("square-100.txt", 100), region("square-300.txt", 300)
    peer, ours, larger, disc, aztec = measure(
        f"solvers.py tile {small}",
        *(f"tromino grid --board {board}" for board in (small, large, region("disc-200.txt", 200))),
        "tromino grid --board aztec:100 --pieces domino",
    )
    yield faster("Tile 100 × 100 with 150 holes", ours, "CaDiCaL", peer)
    yield within("Tile 300 × 300, holes as dense", larger, "100 × 100", ours)
    yield within("Tile a disc, 200 across", disc, "100 × 100", ours)
    yield within("Tile `aztec:100` with dominoes", aztec, "100 × 100", ours)


def hard() -> Iterator[str]:
    install_solvers()
    for rows, cols, name, picture, mark in (
        (24, 30, "T4", "###/.#.", "! "),
        (20, 22, "T4", "###/.#.", "! "),
        (15, 17, "Y5", "..#./####", ""),
        (19, 28, "#####/.##..", "#####/.##..", ""),
    ):
        peer, ours = measure(
            f"{mark}solvers.py rectangle {rows} {cols} {picture}",
            f"{mark}tromino grid --size {rows}x{cols} --pieces {name}",
        )
        verb = "Refute" if mark else "Tile"
        yield within(f"{verb} {rows} × {cols}, `{name}`", ours, "CaDiCaL", peer)
    for name, command in (
        ("Tile `staircase:20`, `hexominoes:1`", "tromino grid --board staircase:20 --pieces hexominoes:1"),
        ("Refute 21 × 21, `T4,monomino:1`", "! tromino grid --size 21 --pieces T4,monomino:1"),
        ("Refute 18 × 18, `I,L:1`", "! tromino grid --size 18 --pieces I,L:1"),
        (
            "Draw `aztec:500` at random, as a PNG",
            "tromino draw --board aztec:500 --pieces domino --tilings random --color-by parity -o a.png",
        ),
    ):
        yield row(name, *measure(command), "", "", "")


def count() -> Iterator[str]:
    install_solvers()
    peer, ours, even, odd = measure(
        "solvers.py count 9",
        "tromino count --size 9",
        "tromino count --size 18",
        "tromino count --size 19 --pieces L,monomino:1",
    )
    yield faster("Count 9 × 9", ours, "xcover", peer)
    yield row("Count 18 × 18", even, "", "", "")
    yield row("Count 19 × 19, `L,monomino:1`", odd, "", "", "")


def pentominoes() -> Iterator[str]:
    install_solvers()
    peer, ours = measure(
        "solvers.py pentominoes", "tromino grid --size 6x10 --pieces pentominoes:1 --tilings all"
    )
    yield faster("List the 9,356 pentomino tilings of 6 × 10", ours, "xcover", peer)


def playground() -> Iterator[str]:
    subprocess.run([BENCHES.parent / "scripts" / "dist", "playground"], check=True, stdout=sys.stderr)
    bench = ["npm", "run", "--silent", "--prefix", str(BENCHES.parent / "playground"), "bench"]
    times = subprocess.check_output(bench, text=True).strip()
    yield f"| A click on 16 × 16 in the playground | {times} | | | |"


COMPARISONS: tuple[Callable[[], Iterator[str]], ...] = (
    *(png, sizes, numbered, svg, figure, notebook, grid, calls, batch, shared, window),
    *(solve, hard, count, pentominoes, playground),
)


def build() -> None:
    for program in ("cargo", "cc", "time"):
        if not shutil.which(program):
            sys.exit(f"the benchmarks need `{program}`; see docs/performance.md")
    for package, target in ((BENCHES.parent, TARGET), (BENCHES, PEERS)):
        cargo = ["cargo", "build", "--release", "--locked", "--target-dir", target]
        subprocess.run(cargo, cwd=package, check=True)
    subprocess.run(["cc", "-O2", "-o", PEERS / "grid", BENCHES / "grid.c"], check=True)


def main(words: list[str]) -> None:
    known = {comparison.__name__: comparison for comparison in COMPARISONS}
    if any(word not in known for word in words):
        sys.exit(f"usage: python3 benches/run.py [{'|'.join(known)}]...")
    build()
    print("| work | time, memory, output | peer | its time, memory, output | ratio |")
    print("| --- " * 5 + "|")
    for word in words or known:
        for line in known[word]():
            print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
