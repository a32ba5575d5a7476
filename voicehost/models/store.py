"""A model, pinned by checksum, and its folder.

A model is prepared in a staging folder and renamed into place with a manifest of checksums,
so a folder is either whole or known not to be.
"""

import json
import os
import shutil
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from voicehost import folders
from voicehost.errors import HostError, command
from voicehost.models.download import digest, download

_MANIFEST = "manifest.json"
_MANIFEST_VERSION = 1


@dataclass(frozen=True)
class Model:
    name: str
    """Also the name of its folder."""
    purpose: str
    fetched_by: str
    source: str
    files: Mapping[str, str]
    """The SHA-256 of each file under `source`."""
    prepare: Callable[[Path, Path], None]
    """Makes the model in the second folder from the files in the first."""

    @property
    def folder(self) -> Path:
        return folders.models() / self.name

    def is_whole(self) -> bool:
        try:
            manifest = json.loads((self.folder / _MANIFEST).read_text(encoding="utf-8"))
            return all(digest(self.folder / n) == sha for n, sha in manifest["files"].items())
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return False

    def find(self) -> Path:
        """The folder to load from. Never uses the network."""
        if self.is_whole():
            return self.folder
        state = "damaged" if self.folder.exists() else "missing"
        raise HostError(f"{self.purpose} ({self.name}) is {state}. Run {command(self.fetched_by)}.")

    def get(self) -> None:
        try:
            if not self.is_whole():
                folders.models().mkdir(parents=True, exist_ok=True)
                with FileLock(folders.models() / f"{self.name}.lock"):
                    if not self.is_whole():  # unless another copy has just fetched it
                        self._fetch()
        except OSError as error:
            raise HostError(
                f"I can't write to {folders.models()}: {error.strerror}. "
                "Make room there, or set VOICEHOST_MODELS to another folder."
            ) from error

    def _fetch(self) -> None:
        staging = folders.models() / f"{self.name}.part"
        prepared = staging / "prepared"
        shutil.rmtree(prepared, ignore_errors=True)
        prepared.mkdir(parents=True)
        print(f"Downloading {self.name} to {folders.models()}", file=sys.stderr, flush=True)
        for name, sha256 in self.files.items():
            (staging / name).parent.mkdir(exist_ok=True)
            download(f"{self.source}/{name}", sha256, staging / name)
        self.prepare(staging, prepared)
        files = {
            path.relative_to(prepared).as_posix(): digest(path)
            for path in sorted(prepared.rglob("*"))
            if path.is_file()
        }
        manifest = json.dumps({"version": _MANIFEST_VERSION, "files": files}, indent=1)
        (prepared / _MANIFEST).write_text(manifest, encoding="utf-8")
        shutil.rmtree(self.folder, ignore_errors=True)
        prepared.rename(self.folder)
        shutil.rmtree(staging)


def hub(repository: str, revision: str) -> str:
    endpoint = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{endpoint.rstrip('/')}/{repository}/resolve/{revision}"
