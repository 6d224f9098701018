"""Times a notebook's first figure, import included, in a new Jupyter kernel.

Usage: first_call.py tromino|matplotlib. Prints the seconds of wall time, then of CPU time.
"""

import sys
from pathlib import Path

import nbclient
import nbformat

CELLS = {
    "tromino": "import tromino; display(tromino.draw(order=3, hole=(0, 1)))",
    "matplotlib": "import figure; png = BytesIO(); figure.main([png]); display(Image(png.getvalue()))",
}
TIMED = """
import time
from io import BytesIO
from IPython.display import Image
wall, cpu = time.perf_counter(), time.process_time()
{}
print(time.perf_counter() - wall, time.process_time() - cpu)
"""


def main(name: str) -> None:
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(TIMED.format(CELLS[name]))])
    nbclient.execute(notebook, cwd=Path(__file__).parent)
    outputs = notebook.cells[0].outputs
    if not any("image/png" in output.get("data", {}) for output in outputs):
        sys.exit(f"{name} showed no picture")
    print("".join(output.text for output in outputs if output.get("name") == "stdout"), end="")


if __name__ == "__main__":
    main(sys.argv[1])
