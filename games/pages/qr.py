"""The squares of a link's QR code, for a script to draw."""

from __future__ import annotations

import segno
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.pages.frame import rate_limited

LONGEST_LINK = 200


@csrf_exempt
@never_cache
@require_POST
@rate_limited
def squares(request: HttpRequest) -> HttpResponse:
    """The link is the body. Each row is a string of 0 for light and 1 for dark, with the quiet margin."""
    if not 0 < len(request.body) <= LONGEST_LINK:
        return HttpResponseBadRequest(f"Send a link of 1 to {LONGEST_LINK} bytes.", "text/plain")
    code = segno.make_qr(request.body, error="m")
    return JsonResponse({"rows": ["".join(map(str, row)) for row in code.matrix_iter()]})
