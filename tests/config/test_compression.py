import gzip
import json
import secrets

import pytest

from config.web import compression
from config.web.reply import Reply
from tests.support.api import start
from tests.support.handlers import http

PLAIN = {"Accept-Encoding": "identity"}
LARGE_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css"


@pytest.mark.parametrize("path", ["/api/v1/games", "/rules/101", "/static/games/js/lib/api.js", LARGE_FILE])
def test_text_is_compressed_for_those_who_accept_it(db, path):
    packed, plain = http().get(path), http().get(path, headers=PLAIN)
    assert (packed.headers["Content-Encoding"], plain.headers.get("Content-Encoding")) == ("gzip", None)
    assert packed.content == plain.content
    assert int(packed.headers["Content-Length"]) == packed.num_bytes_downloaded < len(plain.content)
    assert "Accept-Encoding" in plain.headers["Vary"] == packed.headers["Vary"]


@pytest.mark.parametrize(
    ("accepted", "packed"),
    [("GZIP", True), ("br, gzip; q=0.5", True), ("*", True), ("", False), ("br", False), ("*, gzip;q=0.0", False)],
)
def test_the_weights_of_accept_encoding_are_heeded(db, accepted, packed):
    assert ("Content-Encoding" in http().get("/api/v1/games", headers={"Accept-Encoding": accepted}).headers) == packed


def test_each_form_of_an_answer_has_its_own_tag_and_a_304_repeats_it(ann, bob):
    client = http()
    client.headers["Authorization"] = f"Bearer {ann.token}"
    for path in (f"/api/v1/matches/{start('throw-in', ann, bob)['id']}", LARGE_FILE):
        packed, plain = client.get(path), client.get(path, headers=PLAIN)
        assert packed.headers["ETag"] == f"W/{plain.headers['ETag']}"
        for held in (packed, plain):
            again = client.get(path, headers={"If-None-Match": held.headers["ETag"]})
            assert (again.status_code, again.headers["ETag"]) == (304, held.headers["ETag"])
            assert again.headers["Vary"] == held.headers["Vary"]


def test_a_range_of_a_file_is_of_its_plain_bytes():
    part = http().get(LARGE_FILE, headers={"Range": "bytes=0-4095"})
    assert (part.status_code, part.num_bytes_downloaded) == (206, 4096)


def answered(body, *headers, rest=None, kind=b"application/json"):
    reply = Reply(200, [(b"content-type", kind), *headers], body, "test", rest)
    return compression.negotiated(reply, {"HTTP_ACCEPT_ENCODING": "gzip"})


def test_what_is_small_or_secret_or_not_text_is_sent_as_it_is():
    body = json.dumps("a" * 1023).encode()
    assert gzip.decompress(answered(body).body) == body
    assert answered(body[1:]).body == body[1:]
    assert answered(body, (b"cache-control", b"private, no-store")).body == body
    assert answered(body, kind=b"image/png").body == body


def test_a_long_answer_is_compressed_piece_by_piece():
    pieces = [secrets.token_hex(100_000).encode(), b"a" * 200_000, b""]
    reply = answered(pieces[0], rest=iter(pieces[1:]))
    sent = [reply.body, *reply.rest]
    assert all(sent)
    assert gzip.decompress(b"".join(sent)) == b"".join(pieces)
