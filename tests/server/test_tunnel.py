"""The hosting guide's tunnel, through a real sshd on loopback."""

import getpass
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.browser.serving import free_port
from tests.server.test_serving import GUIDE
from tests.table.tables import QUIET
from tests.web.hosts import Device, client_at, close_code, heard, online_pair, running
from tests.web.test_trust import assert_closed

SSHD = shutil.which("sshd")
PUBLIC = "https://game.example.org"


@contextmanager
def started(command, until):
    """Run a program until the block ends, which begins once it has said this."""
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = []
            for line in process.stderr:
                if until in line:
                    break
                said.append(line)
            else:
                pytest.fail("".join(said))
            yield process
        finally:
            process.terminate()


@pytest.fixture
def ssh(tmp_path):
    """The start of a command that logs in to an sshd of this test's own."""
    key, port = tmp_path / "key", free_port()
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {key.with_suffix('.pub').read_text()}")
    (tmp_path / "sshd.conf").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {key}\nAuthorizedKeysFile {key}.pub\n"
        "AuthenticationMethods publickey\nStrictModes no\nPidFile none\n"
    )
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)  # as its service would
    with started([SSHD, "-D", "-e", "-f", tmp_path / "sshd.conf"], until="Server listening"):
        yield (
            f"ssh -v -F none -p {port} -i {key} -o BatchMode=yes -o IdentityAgent=none "
            f"-o UserKnownHostsFile={tmp_path / 'known'}"
        ).split()


@pytest.mark.skipif(not SSHD, reason="sshd is not installed")
def test_the_hosting_guides_tunnel_works(tmp_path, ssh):
    [options] = re.findall(r"^ssh (.*) you@game.example.org$", GUIDE.read_text("utf-8"), re.M)
    with running(tmp_path / "data", "127.0.0.1", public_url=PUBLIC) as api:
        far = free_port()
        options = options.replace("8419", str(far), 1).replace(":8419", f":{api.base_url.port}")
        tunnel = [*ssh, *options.split(), f"{getpass.getuser()}@127.0.0.1"]
        host, guest = online_pair(api)
        assert host.ask("POST", "/invite").json()["url"].startswith(f"{PUBLIC}/join/")
        with (
            started(tunnel, until="remote forward success") as process,
            client_at(f"http://127.0.0.1:{far}", {"Host": "game.example.org"}) as friend,
            Device(friend, guest.id, guest.token).screen() as screen,
        ):
            host.play(QUIET)
            heard(screen, "state", lambda state: state["version"] == 1)
            assert_closed(friend, host.path)
            process.terminate()
            assert close_code(screen) is None
