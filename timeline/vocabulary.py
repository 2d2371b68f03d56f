"""Words of the calendar and of counting, in lower case, each with its number."""


def numbered(listed: str, first: int = 1, step: int = 1) -> dict[str, int]:
    """Words in rising order, with a slash between those of one number."""
    return {
        word: first + place * step for place, group in enumerate(listed.split()) for word in group.split("/")
    }


MONTHS = numbered("january february march april may june july august september october november december")
SHORT_MONTHS = {name[:3]: month for name, month in MONTHS.items() if name != "may"} | {"sept": 9}
WEEKDAYS = numbered("monday tuesday wednesday thursday friday saturday sunday", 0)
