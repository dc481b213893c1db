"""Queries that are built once. The ORM takes longer to build one than to run it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS as DB
from django.db import connections
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.query import (  # type: ignore[attr-defined]
    ModelIterable,
    get_related_populators,
)

Row = TypeVar("Row")


@dataclass(frozen=True)
class _Argument:
    place: int


class _Query:
    def __init__(self, query: Any) -> None:
        self.compiler = compiler = query.query.get_compiler(DB)
        self.sql, self.parameters = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        self.converters = compiler.get_converters(columns)
        self.model = query.model if query._iterable_class is ModelIterable else None
        if self.model:
            own = compiler.klass_info["select_fields"]
            self.own = slice(own[0], own[-1] + 1)
            self.names = [column.target.attname for column in columns[self.own]]
            self.related = get_related_populators(compiler.klass_info, compiler.select, DB)

    def run(self, arguments: tuple[Any, ...]) -> list[Any]:
        connection = connections[DB]
        adapt = connection.ops.adapt_datetimefield_value
        given = [adapt(one) if isinstance(one, datetime) else one for one in arguments]
        values = [given[p.place] if isinstance(p, _Argument) else p for p in self.parameters]
        with connection.cursor() as cursor:
            cursor.execute(self.sql, values)
            rows = cursor.fetchall()
        if self.converters:
            rows = self.compiler.apply_converters(rows, self.converters)
        return list(map(self._instance if self.model else tuple, rows))

    def _instance(self, row: Any) -> Any:
        instance = self.model.from_db(DB, self.names, row[self.own])  # type: ignore[union-attr]
        for populator in self.related:
            populator.populate(row, instance)
        return instance


def prepared(build: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """For a function that returns plain models or a `values_list`, and runs only once.

    Its arguments stand for numbers, texts or times in filters. It is then called with those, and
    returns a list.
    """

    @cache
    def built(count: int) -> _Query:
        return _Query(build(*(RawSQL("%s", [_Argument(place)]) for place in range(count))))

    return lambda *arguments: built(len(arguments)).run(arguments)
