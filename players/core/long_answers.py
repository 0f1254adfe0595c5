"""Answers whose work has no small bound, such as an export. `config.web` makes them apart from the moves."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.http import HttpRequest, HttpResponse

from players.core import rates
from players.core.waiting.room import WAITER, Waiter

View = TypeVar("View", bound=Callable[..., Any])


def long_answer(get: View) -> View:
    """Declares an `Endpoint`'s method long. Its caller has been checked and counted before the request steps aside."""

    @wraps(get)
    def aside(view: Any, request: Any, **path: Any) -> Any:
        if step_aside(request._request, None if view.caller is None else view.caller.pk):
            return HttpResponse()
        return get(view, request, **path)

    return cast(View, aside)


def step_aside(request: HttpRequest, player_id: int | None = None) -> bool:
    """Ask to have the view run again, on a thread for long answers and in its caller's turn.

    If this returns True the view's answer is thrown away, so it should return an empty one. False means answer now.
    """
    waiter: Waiter | None = request.META.get(WAITER)
    if waiter is None or waiter.aside_for:
        return False
    waiter.aside_for = f"address:{rates.address_of(request)}" if player_id is None else f"player:{player_id}"
    waiter.parked = True
    return True
