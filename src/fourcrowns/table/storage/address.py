"""What `--database` names, and how to speak of it without giving away a password."""

import re

import sqlalchemy as sa
from platformdirs import user_data_path

from fourcrowns.errors import BadInput

POSTGRES_DEFAULTS = {"connect_timeout": "3", "client_encoding": "utf8"}


def address_of(url: str | None) -> sa.URL:
    """Takes a URL or an SQLite file's path; None is the file in the user's data folder."""
    url = _default_file() if url is None else url
    if "://" not in url:
        return sa.URL.create("sqlite", database=url)
    try:
        address = sa.make_url(_hosts_in_query(url))
    except (sa.exc.ArgumentError, ValueError):
        raise BadInput("--database takes a URL such as sqlite:///tables.sqlite3") from None
    if "@" in (address.host or ""):
        raise BadInput("--database: write each @ in the password as %40")
    if address.get_backend_name() in ("postgres", "postgresql"):
        query = {**POSTGRES_DEFAULTS, **address.query}
        return address.set(drivername="postgresql+psycopg", query=query)
    if address.get_backend_name() != "sqlite":
        raise BadInput(f"--database takes SQLite or PostgreSQL, not {address.get_backend_name()}")
    return address


def shown(address: sa.URL) -> str:
    """A query may hold a password too, under several names."""
    return str(address.set(query={key: to for key, to in address.query.items() if key == "host"}))


def cause_of(error: sa.exc.SQLAlchemyError) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _default_file() -> str:
    folder = user_data_path("fourcrowns", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot make the database's folder {folder}: {error.strerror}") from None
    return str(folder / "tables.sqlite3")


def _hosts_in_query(url: str) -> str:
    """PostgreSQL lists hosts as `//a:5432,b:5432/db`, and SQLAlchemy as `?host=...&host=...`."""
    found = re.fullmatch(r"(postgres[^/]*//(?:[^/]*@)?)([^/@?]+,[^/@?]+)(/[^?@]*)\??(.*)", url)
    if not found:
        return url
    start, hosts, name, query = found.groups()
    parts = [*(f"host={host}" for host in hosts.split(",")), query]
    return f"{start}{name}?{'&'.join(filter(None, parts))}"
