"""What Apprise would send, caught before it reaches a socket."""

import json
import logging
import re

import pytest
import requests

from fellowship.server import courier
from fellowship.server.messages import inert
from tests.server.services import SECRET, mock_service

LINK = "https://game.example.org/game/1"
NAMES = [
    *("@everyone", "@here", "<@123>", "<@&123>", "<#123>", "<!channel>", "<!subteam^S1>"),
    *("&lt;!here&gt;", "[x](https://a.example)", "<https://a.example|x>", "www.a.example"),
    *("a。example", "**x**", "_x_", "`x`", "||x||", "~~x~~", ":smile:", "<b>x</b>", "{{app_id}}"),
]


@pytest.mark.parametrize(
    ("address", "name", "path"),
    [
        ("https://discord.com/api/webhooks/1234567890/abc", "Discord", ["content"]),
        ("https://hooks.slack.com/services/T1/B1/C1", "Slack", ["attachments", 0, "text"]),
        ("https://ntfy.sh/topic", "ntfy", ["message"]),
    ],
)
def test_names_reach_a_service_as_text(monkeypatch, address, name, path):
    sent = []

    def send(_, request, **options):
        sent.append(json.loads(request.body))
        response = requests.Response()
        response.status_code, response._content = 200, b"ok"
        return response

    monkeypatch.setattr(requests.Session, "send", send)
    assert courier.name_of_service(address) == name
    assert courier.deliver(address, f"{' '.join(map(inert, NAMES))}\n{LINK}") == "sent"
    [text] = sent
    assert "http" not in json.dumps(text).replace(LINK, "").replace("https\\uff1a", "")
    for key in path:
        text = text[key]
    assert "＠everyone" in text
    assert text.endswith(LINK)
    assert not re.search(r"[@<>&#*_`|~\[\]{}:/\\]|[.。]\w", text.removesuffix(LINK))


@pytest.mark.parametrize("name", ["Anne-Marie O'Neil (2)", "Żółć!", "Dr. Who?", "指輪 🧙"])
def test_an_ordinary_name_is_left_as_it_is(name):
    assert inert(name) == name


@pytest.mark.parametrize("address", ["", "my group", "nothing://a", "discord://", "http://["])
def test_a_mistaken_address_names_no_service(address):
    assert courier.name_of_service(address) is None


def test_only_a_message_that_surely_failed_may_be_sent_again(monkeypatch):
    with mock_service() as service:
        service.status = 503
        assert courier.deliver(service.address, "a") == "failed"
        assert courier.deliver(service.address.replace("?", "/another?"), "a") == "unsure"
        service.answering.clear()
        monkeypatch.setattr(courier, "ANSWER_SECONDS", 0.1)
        assert courier.deliver(service.address, "a") == "unsure"


def test_apprise_would_log_the_address_if_it_were_not_hushed(caplog):
    caplog.set_level(logging.DEBUG)
    with mock_service() as service:
        service.status = 503
        courier.deliver(service.address, "a")
        assert SECRET in caplog.text
        caplog.clear()
        try:
            courier.hushed(courier.deliver, service.address, "a")
        finally:
            logging.disable(logging.NOTSET)
    assert caplog.text == ""
