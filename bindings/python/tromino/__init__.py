"""Figures of tromino tilings, for notebooks, lecture notes and documentation.

>>> import tromino
>>> figure = tromino.draw(order=3, hole=(0, 1))
>>> figure.svg().count("data-tile")
21
>>> tromino.check([[1, 0], [1, 1]]).valid
True
"""

from ._errors import Error, FigureWarning
from ._event import Event
from ._figure import Figure
from ._functions import check, count, draw, grid, trace
from ._native import __version__
from ._report import Fault, Report

__all__ = [
    "Error",
    "Event",
    "Fault",
    "Figure",
    "FigureWarning",
    "Report",
    "__version__",
    "check",
    "count",
    "draw",
    "grid",
    "trace",
]
