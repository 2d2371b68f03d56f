"""Days that go by a name."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.easter import easter

from newsline.ingest.times.periods import first_weekday

MONDAY, TUESDAY, THURSDAY, SUNDAY = 0, 1, 3, 6


@dataclass(frozen=True, slots=True)
class Holiday:
    in_year: Callable[[int], date]
    is_season: bool = False  # "over Christmas" takes in the days around it
    varies_by_country: bool = False  # the value is the day in the United States, and it dates no event


def _fixed(month: int, day: int) -> Callable[[int], date]:
    return lambda year: date(year, month, day)


def _first(weekday: int, month: int, earliest: int) -> Callable[[int], date]:
    """The first such weekday on or after a day of the month."""
    return lambda year: first_weekday(weekday, date(year, month, earliest))


def _from_easter(days: int) -> Callable[[int], date]:
    return lambda year: easter(year) + timedelta(days)


# The keys are patterns of the grammar.
HOLIDAYS = {
    "new year 's? day": Holiday(_fixed(1, 1)),
    "new year 's? eve": Holiday(_fixed(12, 31)),
    "hogmanay": Holiday(_fixed(12, 31)),
    "martin luther king jr? .? day": Holiday(_first(MONDAY, 1, 15)),
    "mlk day": Holiday(_first(MONDAY, 1, 15)),
    "australia day": Holiday(_fixed(1, 26)),
    "groundhog day": Holiday(_fixed(2, 2)),
    "st? .? valentine 's? day": Holiday(_fixed(2, 14)),
    "president|presidents '|'s? day": Holiday(_first(MONDAY, 2, 15)),
    "international women 's day": Holiday(_fixed(3, 8)),
    "st|saint .? patrick 's? day": Holiday(_fixed(3, 17)),
    "shrove tuesday": Holiday(_from_easter(-47)),
    "mardi gras": Holiday(_from_easter(-47), is_season=True),
    "ash wednesday": Holiday(_from_easter(-46)),
    "mothering sunday": Holiday(_from_easter(-21)),
    "palm sunday": Holiday(_from_easter(-7)),
    "maundy|holy thursday": Holiday(_from_easter(-3)),
    "good friday": Holiday(_from_easter(-2)),
    "easter|holy saturday": Holiday(_from_easter(-1)),
    "easter": Holiday(_from_easter(0), is_season=True),
    "easter sunday|day": Holiday(_from_easter(0)),
    "easter monday": Holiday(_from_easter(1)),
    "april fool|fools '|'s? day": Holiday(_fixed(4, 1)),
    "earth day": Holiday(_fixed(4, 22)),
    "anzac day": Holiday(_fixed(4, 25)),
    "may day": Holiday(_fixed(5, 1)),
    "cinco de mayo": Holiday(_fixed(5, 5)),
    "mother 's day": Holiday(_first(SUNDAY, 5, 8), varies_by_country=True),
    "memorial day": Holiday(_first(MONDAY, 5, 25)),
    "father 's day": Holiday(_first(SUNDAY, 6, 15), varies_by_country=True),
    "juneteenth": Holiday(_fixed(6, 19)),
    "canada day": Holiday(_fixed(7, 1)),
    "independence day": Holiday(_fixed(7, 4), varies_by_country=True),
    "bastille day": Holiday(_fixed(7, 14)),
    "labor day": Holiday(_first(MONDAY, 9, 1)),
    "columbus day": Holiday(_first(MONDAY, 10, 8)),
    "canadian thanksgiving": Holiday(_first(MONDAY, 10, 8)),
    "halloween": Holiday(_fixed(10, 31)),
    "all saints '? day": Holiday(_fixed(11, 1)),
    "election day": Holiday(_first(TUESDAY, 11, 2), varies_by_country=True),
    "bonfire night": Holiday(_fixed(11, 5)),
    "guy fawkes night|day": Holiday(_fixed(11, 5)),
    "remembrance sunday": Holiday(_first(SUNDAY, 11, 8)),
    "veterans|armistice|remembrance '? day": Holiday(_fixed(11, 11)),
    "thanksgiving": Holiday(_first(THURSDAY, 11, 22), is_season=True),
    "thanksgiving day": Holiday(_first(THURSDAY, 11, 22)),
    "black friday": Holiday(_first(THURSDAY + 1, 11, 23)),
    "cyber monday": Holiday(_first(MONDAY, 11, 26)),
    "christmas eve": Holiday(_fixed(12, 24)),
    "christmas": Holiday(_fixed(12, 25), is_season=True),
    "christmas day": Holiday(_fixed(12, 25)),
    "boxing day": Holiday(_fixed(12, 26)),
}

# Dates that became the names of events, and so are written for years on end without their year.
# Each has the words that show the event to be meant.
NAMESAKES = {
    date(2001, 9, 11): {"attacks", "hijackers", "hijackings", "commission", "towers", "qaeda"},
    date(2021, 1, 6): {"capitol", "insurrection", "riot", "rioters"},
    date(2023, 10, 7): {"hamas"},
}
