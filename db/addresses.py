"""Where a database is, and how to name it without its password."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from newsline.timeline.errors import NewslineError

DRIVERS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}


def database_url(address: str | Path) -> URL:
    if isinstance(address, Path) or not re.match(r"[\w+]+://", address):
        if not str(address).strip():
            raise NewslineError("The database's address is empty. Give a file's path or a URL.")
        return URL.create("sqlite", database=str(Path(address).expanduser()))
    try:
        url = make_url(address)
        if "@" in f"{url.host}{url.database if url.host else ''}":
            raise ValueError("the rest of a password, taken for the host")
    except (ArgumentError, ValueError):
        # Neither the address nor the cause is passed on, since both may hold the password.
        raise NewslineError(
            "The database's URL cannot be read. Write it as postgresql://user:password@host:5432/name, "
            "with any @ in the password as %40."
        ) from None
    backend = url.drivername.partition("+")[0]
    if backend not in DRIVERS:
        raise NewslineError(f"Newsline stores in SQLite or PostgreSQL, not in {backend}.")
    return url.set(drivername=DRIVERS[backend])


def describe(url: URL) -> str:
    if url.drivername == "sqlite":
        return url.database or ":memory:"
    # A password may also stand among the parameters.
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
