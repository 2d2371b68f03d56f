"""Dates that give their day, month and year, as dateparser reads them."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from typing import Any

from newsline.ingest.times.lexemes import YEARS

ORDERS = ("DMY", "MDY")


@cache
def _parser(order: str) -> Any:
    from dateparser.date import DateDataParser

    settings: Any = {
        "DATE_ORDER": order,
        "STRICT_PARSING": True,
        "PARSERS": ["absolute-time"],
        "TIMEZONE": "UTC",
    }
    return DateDataParser(languages=["en"], settings=settings)


@lru_cache(maxsize=4096)
def read_date(text: str, order: str) -> date | None:
    """None for a date that does not exist with its fields in that order, or a stand-in such as 9999-12-31."""
    moment = _parser(order).get_date_data(text).date_obj
    # Rather than fail, dateparser moves a number to a field in which it fits.
    if moment is None or moment.day != int(re.split(r"[-/. ]", text)[order.index("D")]):
        return None
    day: date = moment.date()
    return day if day.year in YEARS else None


def readings(numeric: str) -> dict[str, date]:
    """The days that a date such as 03/04/2021 may stand for, by the order of its fields."""
    return {order: day for order in ORDERS if (day := read_date(numeric, order))}


def settled_order(numerics: Iterable[str]) -> str | None:
    """The order of an article's numeric dates, if some can be read in one order only and all those agree."""
    orders = {order for found in map(readings, numerics) if len(found) == 1 for order in found}
    return orders.pop() if len(orders) == 1 else None
