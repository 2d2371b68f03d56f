"""One solver for every label set: weighted choices among constraints on points in time."""

from newsline.timeline.order.solver.problem import (
    NO_FIRST,
    NO_LAST,
    Choice,
    Option,
    Precedence,
    Problem,
    Solution,
    Window,
)
from newsline.timeline.order.solver.search import solve

__all__ = ["NO_FIRST", "NO_LAST", "Choice", "Option", "Precedence", "Problem", "Solution", "Window", "solve"]
