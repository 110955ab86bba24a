import http.client
import os
import resource
import shutil
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest


@pytest.fixture
def installed(program, tmp_path):
    """The program as installed, beside a stand-in for the player."""
    player = tmp_path / "share" / "nonet" / "player"
    player.mkdir(parents=True)
    (player / "index.html").write_text("the page")
    (player / "engine.wasm").write_bytes(b"\0asm")
    (player.parent / "private.txt").write_text("private")
    (tmp_path / "bin").mkdir()
    return shutil.copy(program, tmp_path / "bin")


@pytest.fixture
def serve(installed):
    servers = []

    def start(*options, **process):
        server = subprocess.Popen(
            [installed, "play", "--port", "0", *options], stdout=subprocess.PIPE, text=True, **process
        )
        servers.append(server)
        return urlsplit(server.stdout.readline().strip())

    yield start
    for server in servers:
        server.kill()
        server.wait()
        server.stdout.close()


def get(address, path, host=None):
    connection = http.client.HTTPConnection(address.netloc, timeout=60)
    connection.request("GET", path, headers={"Host": host or address.netloc})
    response = connection.getresponse()
    answer = response.status, response.getheader("Content-Type"), response.read()
    connection.close()
    return answer


def test_serves_the_player_and_nothing_else(serve):
    address = serve("--no-open")
    assert address.hostname == "127.0.0.1"
    assert get(address, "/") == (200, "text/html", b"the page")
    assert get(address, "/engine.wasm") == (200, "application/wasm", b"\0asm")
    for path in ("/missing", "/../private.txt", "/%2e%2e/private.txt"):
        assert get(address, path)[0] == 404


def test_answers_only_to_its_own_names(serve):
    address = serve("--no-open")
    assert get(address, "/", f"localhost:{address.port}")[0] == 200
    for host in ("other.invalid", f"localhost.invalid:{address.port}"):
        assert get(address, "/", host)[0] == 403


def test_opens_a_browser_out_of_reach_of_ctrl_c(serve, tmp_path):
    for name in ("xdg-open", "open"):
        opener = tmp_path / "bin" / name
        opener.write_text(
            f"#!{sys.executable}\nimport os, pathlib, sys\n"
            "pathlib.Path(os.environ['OPENED']).write_text(f'{sys.argv[1]} {os.getpgrp()}')\n"
        )
        opener.chmod(0o755)
    opened = tmp_path / "opened"
    opened.touch()
    address = serve(env={"PATH": str(tmp_path / "bin"), "OPENED": str(opened)})
    deadline = time.monotonic() + 60
    while not opened.read_text() and time.monotonic() < deadline:
        time.sleep(0.02)
    given, group = opened.read_text().split()
    assert given == address.geturl()
    assert int(group) != os.getpgrp()


def refusal(installed, *options):
    done = subprocess.run(
        [installed, "play", "--no-open", *options], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


def test_a_taken_port_is_refused(serve, installed):
    port = serve("--no-open").port
    assert f"cannot listen on port {port}" in refusal(installed, "--port", str(port))


def test_a_missing_player_is_named(installed, tmp_path):
    shutil.rmtree(tmp_path / "share")
    assert "share/nonet/player" in refusal(installed, "--port", "0")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems size a thread's stack by themselves")
def test_it_serves_where_no_thread_can_start(serve):
    def forbid_threads():
        resource.setrlimit(resource.RLIMIT_STACK, (1 << 46, 1 << 46))

    address = serve("--no-open", preexec_fn=forbid_threads)
    assert [get(address, "/")[2] for _ in range(3)] == [b"the page"] * 3
