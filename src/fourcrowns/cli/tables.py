"""fourcrowns tables. Storage is imported late, so that the other commands start quickly."""

import json
import time
from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.cli.database import DatabaseUrl, opened
from fourcrowns.engine.log import count
from fourcrowns.packs import files

app = typer.Typer(help="List, back up and clean up a server's stored tables.")
TableId = Annotated[str, typer.Argument(metavar="TABLE", help="The id in the table's address.")]


@app.command("list")
def list_tables(database: DatabaseUrl = None) -> None:
    """Each table's id, last change, game and state."""
    from fourcrowns.table.storage import upkeep
    from fourcrowns.table.table import restore

    with opened(database) as engine, engine.begin() as link:
        for table_id, at in upkeep.last_changes(link).items():
            try:
                table = restore(table_id, upkeep.stored_bodies(link, table_id))
                state = f"{table.game.name:<18} {table.status}"
            except ValueError:
                state = f"{'unknown':<18} damaged"
            print(table_id, time.strftime("%Y-%m-%d %H:%M", time.localtime(at)), state, sep="  ")


@app.command()
def export(
    table: TableId,
    output: Annotated[Path, typer.Option(metavar="FILE")],
    database: DatabaseUrl = None,
) -> None:
    """Write out a table's entries, seed and all, even if they cannot be replayed."""
    from fourcrowns.table.storage import upkeep

    files.check_apart([output], [])
    files.check_format(output, ".json")
    with opened(database) as engine, engine.begin() as link:
        found = upkeep.exported(table, upkeep.stored_bodies(link, table))
    files.write(output, json.dumps(found, indent=1) + "\n")
    print(f"Saved {output}")


@app.command()
def close(table: TableId, database: DatabaseUrl = None) -> None:
    """End a table for good, and reveal its seed."""
    from fourcrowns.table.storage import upkeep

    with opened(database, "write") as engine, engine.begin() as link:
        upkeep.close(link, table)
    print(f"Closed {table}")


@app.command()
def clean(
    days: Annotated[float, typer.Option(min=1, help="Delete tables unchanged for this long.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Delete old tables, finished or not. Feedback stays."""
    from fourcrowns.table.storage import upkeep

    with opened(database, "read" if dry_run else "write") as engine:
        stale = len(upkeep.unchanged_for(engine, days)) if dry_run else upkeep.clean(engine, days)
    print(f"{'Would delete' if dry_run else 'Deleted'} {count(stale, 'table')}.")


@app.command()
def backup(file: Path, database: DatabaseUrl = None) -> None:
    """Copy the database into a new SQLite file, while the server runs."""
    from fourcrowns.table.storage import upkeep

    with opened(database) as engine:
        upkeep.back_up(engine, file)
    print(f"Saved {file}")


@app.command()
def restore(file: Path, database: DatabaseUrl = None) -> None:
    """Copy a backup into an empty database."""
    from fourcrowns.table.storage import upkeep

    with opened(str(file)) as source, opened(database, "create") as target:
        upkeep.copy(source, target)
    print(f"Restored {file}")
