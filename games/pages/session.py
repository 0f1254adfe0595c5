"""A spare copy of the browser's token, in a cookie, which outlives `localStorage`.

The cookie opens nothing: the API reads no cookies, and this one is sent to this address alone. All that it does is give
the token back to a script of the service's own origin.
"""

from __future__ import annotations

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseForbidden, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.pages.frame import HAS_SPARE, rate_limited
from players import sql
from players.http.auth import digest
from players.models import Player

_TOKEN = "spare_token"
_LONGEST_LIFE = 400 * 86_400
"""The most that browsers allow a cookie."""


@csrf_exempt
@never_cache
@require_http_methods(["PUT", "POST"])
@rate_limited
def spare_token(request: HttpRequest) -> HttpResponse:
    """PUT keeps the bearer's token. POST gives it back with its player, or answers 204 if it no longer works."""
    # Another site can send this header only after a CORS preflight, which nothing outside the API answers.
    if request.headers.get("X-Requested-With") != "fetch":
        return HttpResponseForbidden()
    is_keeping = request.method == "PUT"
    bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
    token = bearer if is_keeping else request.COOKIES.get(_TOKEN, "")
    holder = sql.token_holder(digest(token))
    if holder is None or is_keeping:
        response = HttpResponse(status=HTTPStatus.NO_CONTENT)
    else:
        response = _session(token, Player.objects.get(pk=holder[0].pk))
    if holder is not None:
        _set_cookies(request, response, token, _LONGEST_LIFE)
    elif not is_keeping:
        _set_cookies(request, response, "", 0)
    return response


def _session(token: str, player: Player) -> HttpResponse:
    who = {"id": str(player.pk), "username": player.username, "guest": player.is_guest, "language": player.language}
    return JsonResponse({"token": token, "player": who})


def _set_cookies(request: HttpRequest, response: HttpResponse, token: str, life: int) -> None:
    """The second tells pages that there is a first, so a newcomer's page need not ask."""
    secure = request.is_secure()
    response.set_cookie(_TOKEN, token, life, path=request.path, secure=secure, httponly=True, samesite="Strict")
    response.set_cookie(HAS_SPARE, "1", life, secure=secure, httponly=True, samesite="Lax")
