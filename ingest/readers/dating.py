"""Settle each article's publication day, and record what gave it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from newsline.ingest.readers.datelines import date_at_top, date_in_address
from newsline.ingest.readers.dates import Stamp, names_no_day, read_stamp
from newsline.ingest.readers.values import Draft, ReadOptions, quoted
from newsline.timeline.errors import NewslineError


class Publication(NamedTuple):
    day: date | None = None
    moment: str | None = None
    origin: str | None = None


def with_best_date(draft: Draft) -> Draft:
    """The format's own date, else the dateline's, else the address's."""
    if draft.date and not names_no_day(draft.date):
        return draft
    if written := date_at_top(draft.text):
        return replace(draft, date=written, date_from="dateline")
    day = date_in_address(draft.url)
    return replace(draft, date=day.isoformat() if day else None, date_from="address")


def with_local_day(draft: Draft, options: ReadOptions) -> Draft:
    """Sites stamp their pages in UTC, but put the newsroom's own day in the address."""
    stamp = read_stamp(draft.date or "")
    day = date_in_address(draft.url)
    if options.timezone or not (
        day and stamp and stamp.clock and _is_utc(stamp.clock) and None in stamp.readings
    ):
        return draft
    moment = datetime.combine(stamp.readings[None], stamp.clock)
    if day != moment.date() and day in {(moment + timedelta(hours=hours)).date() for hours in (-10, 13)}:
        return replace(draft, date=day.isoformat(), date_from="address")
    return draft


@dataclass(slots=True)
class Calendar:
    """Dates the articles of one file, all with the same order of day and month."""

    options: ReadOptions
    proofs: dict[str, str] = field(default_factory=dict)  # for each order, a date that only it can read
    undecided: bool = False  # some date reads both ways, so the rest of the file must be seen first

    def observe(self, draft: Draft) -> None:
        stamp = read_stamp(draft.date) if draft.date else None
        if stamp is None or None in stamp.readings:
            return
        self.undecided |= len(stamp.readings) > 1
        in_address = date_in_address(draft.url)
        for order, day in stamp.readings.items():
            if len(stamp.readings) == 1 or day == in_address:
                self.proofs.setdefault(str(order), quoted(draft.date))

    def publication(self, draft: Draft) -> Publication:
        if not draft.date:
            return Publication(self.options.published, None, "option" if self.options.published else None)
        stamp = read_stamp(draft.date)
        if stamp is None:
            raise NewslineError(
                f"cannot read the date {quoted(draft.date)} as a day of the calendar. "
                "Write it as YYYY-MM-DD, or leave it empty."
            )
        day = self._day(stamp, quoted(draft.date))
        if stamp.clock is None:
            return Publication(day, None, draft.date_from)
        moment = datetime.combine(day, stamp.clock)
        if zone := self.options.zone:
            if moment.tzinfo is None:
                moment = moment.replace(tzinfo=zone)
            # Midnight UTC is how databases write a day that has no time.
            elif _is_utc(stamp.clock) and moment.time() != time():
                moment = moment.astimezone(zone)
        return Publication(moment.date(), moment.isoformat(), draft.date_from)

    def updated(self, draft: Draft) -> str | None:
        """None where it cannot be read: the article does without it."""
        with suppress(NewslineError):
            if draft.updated:
                change = self.publication(replace(draft, date=draft.updated))
                return change.moment or str(change.day)
        return None

    def _day(self, stamp: Stamp, written: str) -> date:
        if len(stamp.readings) == 1:
            return next(iter(stamp.readings.values()))
        asked = self.options.date_order
        if len(self.proofs) == 1:
            ((order, proof),) = self.proofs.items()
            if asked not in (None, order):
                raise NewslineError(
                    f"cannot read the date {written}: --date-order is {asked}, but {proof} in the same file "
                    f"is {order}. Leave --date-order out, or write the dates as YYYY-MM-DD."
                )
            return stamp.readings[order]
        if asked:
            return stamp.readings[asked]
        mixed = f" (the file has both {' and '.join(self.proofs.values())})" if self.proofs else ""
        raise NewslineError(
            f"cannot read the date {written} because day and month are ambiguous{mixed}. "
            "Pass --date-order dmy or --date-order mdy, or write it as YYYY-MM-DD."
        )


def _is_utc(clock: time) -> bool:
    return clock.utcoffset() == timedelta()
