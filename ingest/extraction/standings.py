"""An event's axis together with its status."""

from typing import NamedTuple

from newsline.timeline.analysis import Axis, Status


class Standing(NamedTuple):
    axis: Axis
    status: Status


HAPPENED = Standing(Axis.MAIN, Status.HAPPENED)
COMING = Standing(Axis.MAIN, Status.PLANNED)
PLANNED = Standing(Axis.INTENTION, Status.PLANNED)
WISHED = Standing(Axis.INTENTION, Status.POSSIBLE)
SUPPOSED = Standing(Axis.OPINION, Status.POSSIBLE)
HYPOTHETICAL = Standing(Axis.HYPOTHESIS, Status.POSSIBLE)
NEGATED = Standing(Axis.NEGATION, Status.NEGATED)
STATIC = Standing(Axis.STATIC, Status.BACKGROUND)
GENERIC = Standing(Axis.GENERIC, Status.BACKGROUND)
RECURRENT = Standing(Axis.RECURRENT, Status.BACKGROUND)
