"""The documents by which a phone learns that an app may open this service's links."""

from __future__ import annotations

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse

from config.views import read_only

OPENED_BY_APPS = ("/invite/*", "/matches/*", "/clubs/*", "/tournaments/*", "/device*")
"""For iOS. An Android app lists the paths that it opens in its own manifest."""


@read_only
def android(request: HttpRequest) -> HttpResponse:
    if not settings.ANDROID_APPS:
        raise Http404
    statements = [
        {
            "relation": ["delegate_permission/common.handle_all_urls"],
            "target": {"namespace": "android_app", "package_name": package, "sha256_cert_fingerprints": [fingerprint]},
        }
        for package, fingerprint in settings.ANDROID_APPS
    ]
    return JsonResponse(statements, safe=False)


@read_only
def apple(request: HttpRequest) -> HttpResponse:
    if not settings.APPLE_APPS:
        raise Http404
    details = {"appIDs": settings.APPLE_APPS, "components": [{"/": path} for path in OPENED_BY_APPS]}
    return JsonResponse({"applinks": {"details": [details]}})
