"""Requests whose headers are too large, or never end."""

import select
import socket

import pytest

from fellowship.web.settings import Limits
from tests.web.hosts import PATIENCE, refusal, running

OPENING = b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n"


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), limits=Limits(header_seconds=0.3)) as client:
        yield client


def line_to(api):
    return socket.create_connection(("127.0.0.1", api.base_url.port), PATIENCE / 3)


def until_closed(line):
    with line.makefile("rb") as answers:
        return answers.read()


@pytest.mark.parametrize("size", [Limits.headers, 10_000_000])
def test_headers_past_the_limit_are_refused(api, size):
    answer = api.get("/api/health", headers={"X-Long": "a" * size})
    assert refusal(answer) == (431, "headers_too_large")
    assert api.get("/api/health", headers={"X-Long": "a" * (Limits.headers - 1000)}).is_success


def test_they_are_refused_before_they_end(api):
    with line_to(api) as line:
        line.sendall(OPENING + b"X-Long: " + b"a" * Limits.headers)
        assert until_closed(line).startswith(b"HTTP/1.1 431 ")


def test_a_large_body_is_not_taken_for_headers(api):
    assert refusal(api.post("/api/imports", content=b" " * 1_000_000)) == (422, "bad_save")


@pytest.mark.parametrize("earlier", [b"", OPENING + b"\r\n"])
def test_headers_that_trickle_on_are_cut_off(hasty, earlier):
    with line_to(hasty) as line:
        if earlier:
            line.sendall(earlier)
            answer = b""
            while not answer.endswith(b"}"):
                answer += line.recv(4096)
        line.sendall(OPENING)
        for _ in range(200):
            if select.select([line], [], [], 0.07)[0]:
                break
            line.sendall(b"X-More: a\r\n")
        else:
            pytest.fail("it waits for as long as something arrives")
        assert line.recv(4096).startswith(b"HTTP/1.1 408 ")


def test_a_connection_that_says_nothing_is_closed(hasty):
    with line_to(hasty) as line:
        assert until_closed(line) == b""


def test_the_time_for_headers_does_not_bind_a_body(hasty):
    with line_to(hasty) as line:
        line.sendall(b"POST /api/imports HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{")
        assert not select.select([line], [], [], 0.6)[0]
        line.sendall(b"}")
        assert line.recv(4096).startswith(b"HTTP/1.1 422 ")
