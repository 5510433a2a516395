"""A real server in a thread of the test's own process, and devices that talk to it."""

import json
import threading
from contextlib import contextmanager
from functools import partial

import httpx
from websockets import ConnectionClosed
from websockets.sync.client import connect

from fellowship.insight import CLOSING
from fellowship.server import gate, launch, sockets
from fellowship.server.folder import DataFolder
from fellowship.table.keys import new_secret
from fellowship.web.access import PLAYER_KEY
from fellowship.web.guard import OWNER_KEY
from fellowship.web.settings import Settings
from tests.table.tables import SEED, position

PATIENCE = 30  # seconds, after which a test fails rather than hang


@contextmanager
def running(data, proxy=None, **settings):
    """Yields the owner's client. The server listens on loopback, whatever its settings name."""
    folder = DataFolder(data)
    server = launch.Server(folder, Settings(folder.key, **settings), proxy)
    listener = sockets.listen("127.0.0.1", 0, or_another=False)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    thread = threading.Thread(target=server.run, args=[[listener]])
    thread.start()
    try:
        with client_at(url, {OWNER_KEY: folder.key() or folder.new_key()}) as api:
            yield api
    finally:
        server.should_exit = True
        thread.join()


def at_home(monkeypatch, *addresses):
    """Let addresses of loopback stand for the computer's networks."""
    adapters = {address: f"wlan{number}" for number, address in enumerate(addresses)}
    monkeypatch.setattr(gate, "network_addresses", lambda: adapters)


def client_at(url, headers=None):
    options = {"trust_env": False, "verify": False, "timeout": PATIENCE}
    return httpx.Client(base_url=url, headers=headers, **options)


def without_key(api, method, path, **options):
    request = api.build_request(method, path, **options)
    request.headers.pop(OWNER_KEY, None)
    return api.send(request)


def refusal(response):
    return response.status_code, response.json()["code"]


class Device:
    """It shows its token, and never the owner's key."""

    def __init__(self, api, id, token):
        self.api, self.id, self.token = api, id, token
        self.path = f"/api/games/{id}"

    @classmethod
    def found(cls, api, **setup):
        return cls(api, **api.post("/api/games", json=setup).raise_for_status().json())

    def ask(self, method, route="", body=None, **query):
        headers = {"Authorization": f"Bearer {self.token}"}
        path = self.path + route
        return without_key(self.api, method, path, json=body, headers=headers, params=query)

    def get(self, route="", **query):
        return self.ask("GET", route, **query).raise_for_status().json()

    def play(self, move, version=None, **query):
        version = self.get()["version"] if version is None else version
        return self.ask("POST", "/moves", {"version": version, "move": move}, **query)

    def undo(self, **query):
        return self.ask("POST", "/undo", {"version": self.get()["version"]}, **query)

    def lose(self):
        """Do the least until the game is over, and give its last state."""
        state = self.get()
        while texts := [move["text"] for move in state["moves"]]:
            idle = next((text for text in texts if text in CLOSING), texts[0])
            state = self.play(idle, state["version"]).raise_for_status().json()
        return state

    def link(self, kind="invite", **body):
        """A device that holds nothing but the code of a link from this one."""
        url = self.ask("POST", f"/{kind}", body).raise_for_status().json()["url"]
        return Device(self.api, self.id, url.partition(f"#{kind}=")[2])

    def join(self, **guest):
        return Device(self.api, **self.ask("POST", "/members", guest).raise_for_status().json())

    def socket(self, **options):
        url = self.api.base_url.copy_with(scheme="ws", path=f"{self.path}/socket")
        return connect(str(url), proxy=None, max_size=None, **options)

    @contextmanager
    def screen(self, **hello):
        with self.socket() as socket:
            socket.send(json.dumps({"type": "hello", "token": self.token, **hello}))
            yield socket


class Browser:
    """It asks as the page does, with a player's key of its own."""

    def __init__(self, api, owner=False):
        self.api, self.owner, self.key = api, owner, new_secret()

    def ask(self, method, path, token=None, **options):
        headers = {PLAYER_KEY: self.key} | ({"Authorization": f"Bearer {token}"} if token else {})
        send = self.api.request if self.owner else partial(without_key, self.api)
        return send(method, path, headers=headers, **options)

    def get(self, path):
        return self.ask("GET", path).raise_for_status().json()

    def start(self, path, body=None):
        return Device(self.api, **self.ask("POST", path, json=body).raise_for_status().json())


def online_pair(api):
    """A host and a guest at the position of `tests.table.tables`."""
    host = Device.found(api, position=position(), seed=SEED, online=True, names=["Host"])
    guest = host.link().join(name="Guest", seat=1)
    host.ask("POST", "/start").raise_for_status()
    return host, guest


def heard(socket, kind="state", such_that=lambda _: True):
    """The next such message."""
    while True:
        message = json.loads(socket.recv(PATIENCE))
        if message["type"] == kind and such_that(message):
            return message


def close_code(socket):
    try:
        heard(socket, kind=None)
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code
