"""The commands, as real processes where that matters."""

import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from benchmarks import kill
from fellowship.cli.backup import backup
from fellowship.cli.errors import CommandError
from fellowship.cli.serve import owner, serve
from tests.browser.serving import COMMAND, free_port
from tests.table.tables import QUIET
from tests.web.hosts import PATIENCE, client_at, heard, online_pair, refusal, running

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"


def test_no_acknowledged_move_is_lost_or_doubled_by_a_kill(tmp_path):
    assert kill.run(tmp_path, kills=3)["games opened"] >= kill.PLAYERS


def test_a_busy_port_gives_way_to_another_and_no_token_is_logged(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        command = [*COMMAND, "--port", str(port), "--data", tmp_path]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(command, **pipes) as server:
            try:
                with client_at(server.stdout.readline().split()[-1]) as api:
                    assert api.base_url.port != port
                    host, _ = online_pair(api)
                    with host.screen() as screen:
                        heard(screen)
            finally:
                server.send_signal(signal.SIGINT)
            log = server.stdout.read()
        assert server.returncode == 0
        assert host.token not in log
        assert "Traceback" not in log
        with pytest.raises(CommandError, match=f"cannot listen on 127.0.0.1, port {port}"):
            serve(port=port, data=tmp_path, public_url="https://game.example")


@pytest.mark.parametrize(
    "url", ["game.example", "https://game.example/games", "http://[", "ftp://a"]
)
def test_a_public_url_must_be_an_origin(tmp_path, url):
    with pytest.raises(CommandError, match="must be like"):
        serve(data=tmp_path, public_url=url)


def test_backup_and_owner_need_a_database(tmp_path):
    with pytest.raises(FileNotFoundError):
        backup(tmp_path / "copy", tmp_path)
    with pytest.raises(FileNotFoundError):
        owner("https://game.example", tmp_path)
    assert list(tmp_path.iterdir()) == []


@contextmanager
def nginx(folder, port, location):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {temporary}"
        f"access_log {folder}/access.log; server {{ listen 127.0.0.1:{port}; {location} }} }}"
    )
    command = ["nginx", "-c", folder / "nginx.conf", "-e", folder / "error.log"]
    with subprocess.Popen(command) as proxy, client_at(f"http://127.0.0.1:{port}") as api:
        try:
            deadline = time.monotonic() + PATIENCE
            while proxy.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    api.get("/api/health")
                    break
                time.sleep(0.02)
            yield api
        finally:
            proxy.terminate()


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_the_hosting_guides_nginx_set_up_works(tmp_path):
    [location] = re.findall(r"    location / \{.*?\}", GUIDE.read_text("utf-8"), re.DOTALL)
    port = free_port()
    with running(tmp_path / "data", "127.0.0.1", public_url=f"http://127.0.0.1:{port}") as direct:
        location = location.replace("8419", str(direct.base_url.port))
        with nginx(tmp_path, port, location) as api:
            host, guest = online_pair(api)
            with guest.screen() as screen:
                host.play(QUIET)
                heard(screen, "state", lambda state: state["version"] == 1)
            assert refusal(api.get("/api/games")) == (403, "owner_only")
            assert refusal(api.post("/api/imports", content=b" " * 2_000_000)) == (422, "bad_save")
    log = (tmp_path / "access.log").read_text()
    assert host.id in log
    assert host.token not in log
    assert guest.token not in log
