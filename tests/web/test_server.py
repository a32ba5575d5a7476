import json
import os
import socket
import subprocess
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.virtual_room import VOICEHOST, Host

SOLO = "play way2go --players Ana --trail A"
MALFORMED = [
    "not json",
    b"\x00",
    '{"shout": "ready"}',
    '{"pen": []}',
    '{"pen": [[9, 0]]}',
    '{"pen": [[NaN, 0]]}',
    json.dumps({"pen": [[0, 0]] * 201}),
    json.dumps({"say": "la " * 200}),
]


def join(host, key=None, name="127.0.0.1", origin=None):
    """Whatever `name` goes in the headers, the connection is to the host's own port."""
    port = urlsplit(host.url).port
    return connect(
        f"ws://{name}:{port}/table?key={host.key if key is None else key}",
        sock=socket.create_connection(("127.0.0.1", port)),
        origin=origin or f"http://{name}:{port}",
    )


def close_code(host, message):
    with join(host) as page:
        page.recv()
        page.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            page.recv()
    return closed.value.rcvd.code


def listening(process):
    sockets = psutil.Process(process.pid).net_connections()
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def test_strangers_and_nonsense_are_refused_while_the_game_goes_on(serve):
    host = serve(SOLO)
    with join(host) as page:
        assert listening(host.process) == ["127.0.0.1"]
        assert json.loads(page.recv())["step"] == "set"
        for stranger in (
            {"key": "wrong"},
            {"key": ""},
            {"origin": "http://elsewhere.invalid"},
            {"name": "elsewhere.invalid"},
        ):
            with pytest.raises(InvalidStatus), join(host, **stranger):
                pass
        assert {close_code(host, message) for message in MALFORMED} == {1008}
        assert close_code(host, '{"say": "ready"}' + " " * 16_000) == 1009

        page.send('{"say": "ready"}')
        news = json.loads(page.recv())
        assert news["step"] == "run"
        assert "age" not in news
    with join(host) as late:
        assert json.loads(late.recv())["age"] >= 0


def test_typed_play_serves_nothing_unless_asked():
    command = [VOICEHOST, *SOLO.split(), "--text", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        host = Host(process)
        host.wait_for("ready")
        assert listening(process) == []
        process.stdin.close()
        process.wait()
    assert "page" not in [event["event"] for event in host.events]


def test_a_busy_port_is_named(voicehost):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        played = voicehost(f"{SOLO} --text --port {port}")
    assert played.returncode != 0
    assert f"port {port}" in played.stderr
    assert "Choose another with --port" in played.stderr


def test_the_browser_is_opened_at_the_page(serve, tmp_path, monkeypatch):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    os.mkfifo(opened)
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    host = serve(SOLO)
    assert opened.read_text() == host.url
