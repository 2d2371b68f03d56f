"""Where a database is, and how to name it without its password."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from newsline.timeline.errors import NewslineError

DRIVERS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}
# A mistyped URL, or libpq's "host=... password=...". As a path, it would put the password in a file name.
MEANT_FOR_A_SERVER = re.compile(r"://|postgres[\w+]{0,20}:|\b(?:password|host|dbname)\s*=", re.IGNORECASE)


def database_url(address: str | Path) -> URL:
    text = str(address)
    if not text.strip():
        raise NewslineError("The database's address is empty. Give a file's path or a URL.")
    if isinstance(address, Path) or not MEANT_FOR_A_SERVER.search(text):
        url = URL.create("sqlite", database=str(Path(address).expanduser()))
    else:
        url = _parsed(text)
    backend = url.drivername.partition("+")[0]
    if backend not in DRIVERS:
        raise NewslineError(f"Newsline stores in SQLite or PostgreSQL, not in {backend}.")
    if backend == "sqlite" and url.database in (None, "", ":memory:"):
        raise NewslineError("A database in memory would be lost at once. Give a file's path.")
    return url.set(drivername=DRIVERS[backend])


def _parsed(text: str) -> URL:
    try:
        url = make_url(text)
        if _is_cut_in_its_password(url, text):
            raise ValueError("the rest of a password, taken for the host")
    except (ArgumentError, ValueError):
        # Neither the address nor the cause is passed on, since both may hold the password.
        raise NewslineError(
            "The database's URL cannot be read. Write it as postgresql://user:password@host:5432/name, "
            "with any @ in the password as %40."
        ) from None
    return url


def _is_cut_in_its_password(url: URL, text: str) -> bool:
    """The parser ends a password at its first @, and takes one among the parameters for that end too."""
    after_the_user = text.partition("://")[2].partition(":")[2]
    return after_the_user.count("@") > 1 or "password=" in f"{url.username}{url.password}"


def describe(url: URL) -> str:
    if url.drivername == "sqlite":
        return str(url.database)
    # A password may also stand among the parameters.
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
