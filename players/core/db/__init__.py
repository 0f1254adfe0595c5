"""Running the SQL of the move path, on either database.

Building a query in the ORM costs several times what PostgreSQL takes to run it, and each round trip costs about as much
again. So these statements are written out, and their writes travel with the commit. All else uses the ORM.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeAlias

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

if TYPE_CHECKING:
    from players.core.db.pipeline import Pipeline

Statement: TypeAlias = tuple[str, Sequence[Any]]
"""SQL with `%s` for each parameter. A connection keeps every text prepared, so there must be few of them."""
Row: TypeAlias = tuple[Any, ...]


def marks(values: Sequence[Any]) -> str:
    """`(%s, %s)`, with a mark for each."""
    return f"({', '.join(['%s'] * len(values))})"


def on_postgresql() -> bool:
    return connections[DEFAULT_DB_ALIAS].vendor == "postgresql"


def run(sql: str, params: Sequence[Any] = ()) -> list[Row]:
    """The statement's rows, if it gives any."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql":
        return _pipeline(database).send((sql, params))
    return run_unprepared(sql, params)


def run_unprepared(sql: str, params: Sequence[Any] = ()) -> list[Row]:
    """Through Django's cursor: for a text that seldom comes again, and for all on SQLite."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "sqlite":
        params = [_for_sqlite(param, database) for param in params]
    with database.cursor() as cursor:
        cursor.execute(sql, params)
        return cursor.fetchall() if cursor.description else []


def write(*statements: Statement) -> None:
    """Run writes in order. Within `atomic` they may wait for the next query or the commit, and raise only then."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql":
        _pipeline(database).write(statements)
    else:
        for sql, params in statements:
            run_unprepared(sql, params)


def write_together(*statements: Statement) -> None:
    """`write`, for statements that touch different rows. PostgreSQL runs them as one."""
    if len(statements) > 1 and on_postgresql():
        steps = ", ".join([f"step{index} AS ({sql})" for index, (sql, _) in enumerate(statements[:-1])])
        write((f"WITH {steps} {statements[-1][0]}", [param for _, params in statements for param in params]))
    else:
        write(*statements)


@contextmanager
def atomic(savepoint: bool = True) -> Iterator[None]:
    """Django's `atomic`. Where it is the outermost on PostgreSQL, it holds back `write`s to send them with COMMIT."""
    database = connections[DEFAULT_DB_ALIAS]
    holds = database.vendor == "postgresql" and not database.in_atomic_block
    with transaction.atomic(savepoint=savepoint):
        if not holds:
            yield
            return
        pipeline = _pipeline(database)

        def after_held_writes(execute: Callable[..., Any], *query: Any) -> Any:
            pipeline.send()
            return execute(*query)

        pipeline.holding = True
        database.execute_wrappers.append(after_held_writes)
        try:
            yield
            if not database.needs_rollback:
                pipeline.send(("COMMIT", ()))
        finally:
            database.execute_wrappers.remove(after_held_writes)
            pipeline.stop_holding()


def _for_sqlite(param: Any, database: BaseDatabaseWrapper) -> Any:
    if isinstance(param, datetime):
        return database.ops.adapt_datetimefield_value(param)
    return json.dumps(param) if isinstance(param, list) else param


def _pipeline(database: BaseDatabaseWrapper) -> Pipeline:
    pipeline: Pipeline | None = vars(database).get("pipeline")
    if pipeline is None or pipeline.connection is not database.connection:
        # Imported here, so that an installation on SQLite does not hold psycopg.
        from players.core.db.pipeline import Pipeline

        database.ensure_connection()
        pipeline = vars(database)["pipeline"] = Pipeline(database)
    return pipeline
