"""Every route of the service, with a request that its rightful caller could send."""

from importlib import import_module
from pkgutil import iter_modules

from django.urls import URLResolver, get_resolver

from tests.support import access


def _merged(table):
    modules = [import_module(f"{access.__name__}.{each.name}") for each in iter_modules(access.__path__)]
    return {route: value for module in modules for route, value in getattr(module, table, {}).items()}


EXPECTED, BESIDE_THE_API, BODIES = map(_merged, ["EXPECTED", "BESIDE_THE_API", "BODIES"])


def routes(patterns=None):
    """`"METHOD name"` for each method of each route. The admin, which its own test walks, is one route."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from ["GET admin-site"] if pattern.app_name == "admin" else routes(pattern.url_patterns)
        elif view := getattr(pattern.callback, "view_class", None):
            methods = [name for name in ("get", "post", "put", "patch", "delete") if hasattr(view, name)]
            yield from (
                f"{method.upper()} {pattern.name}" for method in (methods if pattern.name != "admin" else ["get"])
            )
        else:
            yield f"GET {pattern.name}"
