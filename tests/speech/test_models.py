"""Downloads, from a server on loopback that can drop the connection."""

import hashlib
import io
import random
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import soundfile

from voicehost.errors import HostError
from voicehost.speech import models
from voicehost.speech.whisper import WhisperEars

WEIGHTS = random.Random(1).randbytes(6_000_000)


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        asked = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.requests.append(asked)
        start = asked if hub.resumes else 0
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(hub.content) - start))
        self.end_headers()
        self.wfile.write(hub.content[start : hub.drops_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(home, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(home / "models"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("small/am/final.mdl", WEIGHTS)
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.content, server.requests = packed.getvalue(), []
        server.drops_at, server.resumes = None, True
        server.model = replace(
            models.VOSK,
            source=f"http://127.0.0.1:{server.server_port}",
            files={"small.zip": hashlib.sha256(server.content).hexdigest()},
        )
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def weights(model):
    return (model.find() / "am" / "final.mdl").read_bytes()


def interrupt(hub):
    hub.drops_at = 2_000_000
    with pytest.raises(HostError, match="run the same command again"):
        hub.model.get()
    hub.drops_at = None


def test_a_model_is_fetched_once_with_progress(hub, capsys):
    hub.model.get()
    hub.model.get()
    assert (weights(hub.model), hub.requests) == (WEIGHTS, [0])
    assert "50% of 6 MB" in capsys.readouterr().err


@pytest.mark.parametrize("server_resumes", [True, False])
def test_an_interrupted_download_carries_on(hub, server_resumes):
    hub.resumes = server_resumes
    interrupt(hub)
    with pytest.raises(HostError, match=r"missing\. Run `voicehost models get"):
        hub.model.find()
    hub.model.get()
    assert weights(hub.model) == WEIGHTS
    assert len(hub.requests) == 2
    assert hub.requests[1] > 1_000_000


def test_a_spoilt_part_is_fetched_afresh(hub, home):
    interrupt(hub)
    next(home.rglob("small.zip")).write_bytes(b"junk")
    hub.model.get()
    assert weights(hub.model) == WEIGHTS


def test_a_damaged_model_is_named_and_repaired(hub):
    hub.model.get()
    (hub.model.folder / "am" / "final.mdl").write_bytes(WEIGHTS[::-1])
    with pytest.raises(HostError, match="damaged"):
        hub.model.find()
    hub.model.get()
    assert weights(hub.model) == WEIGHTS


def test_a_sign_in_page_is_not_taken_for_a_model(hub):
    hub.content = b"<html>Welcome to the hotel</html>"
    with pytest.raises(HostError, match="sign in"):
        hub.model.get()
    assert not hub.model.folder.exists()


def test_whisper_loads_from_a_folder_with_accents(home, recordings):
    home.symlink_to(models.WHISPER.find())
    samples, _ = soundfile.read(recordings / "bird.flac", dtype="float32")
    assert WhisperEars(home).decode_full_window(samples).text == "Are you a bird?"
