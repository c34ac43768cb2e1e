"""EcoEcho's tables as PostgreSQL has them. The models will not do: the database may be older or newer."""

from collections.abc import Generator, Iterable
from typing import Any

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from psycopg.sql import SQL, Composable, Identifier

from hosting.backups.archive import BLOCK_BYTES

# These have rows as soon as they are made.
FILLED_BY_MIGRATING = {
    *("django_migrations", "django_content_type", "auth_permission", "auth_group", "auth_group_permissions"),
    "species_cataloguestamp",
}
# Whatever a host's server prefers, values are written in full and in one order, and a long copy is not cut off.
COPY_SETTINGS = {
    "datestyle": "ISO",
    "intervalstyle": "postgres",
    "extra_float_digits": "3",
    "synchronize_seqscans": "off",
    "statement_timeout": "0",
    "idle_in_transaction_session_timeout": "0",
}


def run(statement: str | Composable, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement if isinstance(statement, str) else statement.as_string(), values or None)
        return cursor.fetchall() if cursor.description else []


def listed(identifiers: Iterable[str]) -> Composable:
    return SQL(", ").join(map(Identifier, identifiers))


def applied_migrations() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def names() -> list[str]:
    """Those named after an app that has migrated here. Other tables in a host's database are left alone."""
    prefixes = ("django_", *{f"{app}_" for app, _ in applied_migrations()})
    found = run("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
    return sorted(name for (name,) in found if name.startswith(prefixes))


def hold_data() -> bool:
    return any(
        run(SQL("SELECT 1 FROM {} LIMIT 1").format(Identifier(name)))
        for name in names()
        if name not in FILLED_BY_MIGRATING
    )


def columns(table: str) -> list[str]:
    """Without those that the database works out for itself."""
    found = run(
        "SELECT attname FROM pg_attribute WHERE attrelid = quote_ident(%s)::regclass "
        "AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum",
        table,
    )
    return [name for (name,) in found]


def sequences(table: str) -> dict[str, int]:
    found = run(
        "SELECT name, pg_sequence_last_value(pg_get_serial_sequence(quote_ident(%s), name)) "
        "FROM unnest(%s::text[]) name",
        table,
        columns(table),
    )
    return {column: last for column, last in found if last is not None}


def set_sequences(table: str, last_values: dict[str, int]) -> None:
    for column, last in last_values.items():
        run("SELECT setval(pg_get_serial_sequence(quote_ident(%s), %s), %s)", table, column, last)


def prepare_to_copy() -> None:
    """Until the transaction ends."""
    for name, value in COPY_SETTINGS.items():
        run(SQL("SET LOCAL {} = {}").format(Identifier(name), value))


def read(table: str, column_names: list[str]) -> Generator[bytes, None, None]:
    statement = SQL("COPY {} ({}) TO STDOUT").format(Identifier(table), listed(column_names))
    block = bytearray()
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(statement) as copy:
        for row in copy:
            block += row
            if len(block) >= BLOCK_BYTES:
                yield bytes(block)
                block.clear()
    yield bytes(block)


def write(table: str, column_names: list[str], blocks: Iterable[bytes]) -> None:
    statement = SQL("COPY {} ({}) FROM STDIN").format(Identifier(table), listed(column_names))
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(statement) as copy:
        for block in blocks:
            copy.write(block)


def drop_all() -> None:
    """With their triggers' functions. Nothing cascades, so a view that a host has made stops this and is not lost."""
    if not (ours := names()):
        return
    functions = run(
        "SELECT DISTINCT tgfoid::regprocedure::text FROM pg_trigger JOIN pg_proc ON pg_proc.oid = tgfoid "
        "WHERE tgrelid = ANY(%s::regclass[]) AND pronamespace = current_schema()::regnamespace",
        ours,
    )
    run(SQL("DROP TABLE {}").format(listed(ours)))
    for (function,) in functions:
        run(f"DROP FUNCTION {function}")
