"""The order and the dates of a story's events, from one ILP over all its articles."""

from newsline.timeline.order.graph import explain_order
from newsline.timeline.order.hard import ConflictingCorrections
from newsline.timeline.order.ordering import order_events

__all__ = ["ConflictingCorrections", "explain_order", "order_events"]
