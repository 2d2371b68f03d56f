"""Rules that turn down a reading. A shorter reading of the same words is then tried."""

from collections.abc import Callable

from newsline.ingest.times.candidates import Candidate
from newsline.ingest.times.vetoes import names, numbers, usage

VETOES: tuple[Callable[[Candidate], bool], ...] = (
    usage.unvouched,
    numbers.labelled_number,
    numbers.number_in_a_code,
    numbers.number_in_a_name,
    numbers.counted_things,
    numbers.house_number,
    numbers.unlikely_year,
    numbers.year_of_another_clause,
    numbers.age,
    numbers.age_or_weather_in_tens,
    numbers.rate,
    names.month_as_verb,
    names.month_as_name,
    names.weekday_in_name,
    names.holiday_in_name,
    names.title_of_a_work,
    names.capitalised_as_name,
    usage.fall_or_spring_as_plain_word,
    usage.season_in_general,
    usage.quarter_of_a_game,
    usage.counted_from_an_event,
    usage.last_of_a_series,
    usage.that_as_conjunction,
    usage.manner_not_time,
)
