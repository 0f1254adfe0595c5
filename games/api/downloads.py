"""A list as a CSV file to save."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes

from games.api.score_queries import DELIMITERS
from games.scores.spreadsheets import Cell, as_csv

CSV = {(200, "text/csv"): OpenApiTypes.BINARY}


def download(rows: Iterable[Sequence[Cell]], name: str, query: dict[str, Any], language: str) -> StreamingHttpResponse:
    """`query` has the fields of `CsvQuery`."""
    return StreamingHttpResponse(
        as_csv(rows, language, DELIMITERS[query["delimiter"]]),
        "text/csv; charset=utf-8",
        headers={
            "Content-Disposition": str(content_disposition_header(True, f"durakpost-{name}.csv")),
            "X-Content-Type-Options": "nosniff",
        },
    )
