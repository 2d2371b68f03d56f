"""How to read the files of an upload: the reading options of `newsline ingest`."""

from functools import cache
from zoneinfo import available_timezones

import streamlit as st

from newsline.ingest.readers import ReadOptions
from newsline.ui.app.parts.filters import ANY_DAY

DATE_ORDERS = {"dmy": "Day first (3 April)", "mdy": "Month first (March 4)"}
ENCODINGS = {
    "utf-8": "UTF-8",
    "windows-1252": "Western (windows-1252): Excel's plain CSV",
    "windows-1250": "Central European (windows-1250)",
    "mac-roman": "Older Mac (mac-roman)",
}
COLUMNS = {
    "text": "Text column",
    "title": "Headline column",
    "published": "Date column",
    "source": "Source column",
    "url": "Address column",
    "id": "Id column",
    "updated": "Last changed column",
}
# The readers' messages name the command line's options.
FIELD_OF_OPTION = {
    "--published": "Date for articles that have none",
    "--date-order": "How to read 03/04",
    "--timezone": "Time zone of the newsroom",
    "--encoding": "Encoding",
    "--any-language": "Also take texts that do not look like English",
    "--map": "If a table's columns are not recognised",
}


def reading_options(form: int) -> ReadOptions:
    """Each `form` begins empty, so that a day given for one upload cannot date the next unseen."""
    with st.expander("If dates are missing or unclear"):
        published = st.date_input(FIELD_OF_OPTION["--published"], None, key=f"published-{form}", **ANY_DAY)
        order = st.selectbox(
            FIELD_OF_OPTION["--date-order"],
            list(DATE_ORDERS),
            None,
            DATE_ORDERS.__getitem__,
            placeholder="As the file shows",
            key=f"order-{form}",
        )
        zone = st.selectbox(
            FIELD_OF_OPTION["--timezone"],
            _zones(),
            None,
            placeholder="As each article gives it",
            key=f"zone-{form}",
        )
    with st.expander("If the encoding or the language is refused"):
        encoding = st.selectbox(
            FIELD_OF_OPTION["--encoding"],
            list(ENCODINGS),
            format_func=lambda name: ENCODINGS.get(name, name),
            accept_new_options=True,
            key=f"encoding-{form}",
        )
        any_language = st.checkbox(FIELD_OF_OPTION["--any-language"], key=f"language-{form}")
    with st.expander(FIELD_OF_OPTION["--map"]), st.container(horizontal=True):
        columns = {
            field: st.text_input(name, key=f"{field}-column-{form}", width=150).strip()
            for field, name in COLUMNS.items()
        }
    mapped = {field: name for field, name in columns.items() if name}
    return ReadOptions(published, order, zone, mapped, any_language, encoding or "utf-8")


@cache
def _zones() -> list[str]:
    return sorted(available_timezones())
