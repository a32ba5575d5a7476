"""Where the shipped content, the saved games and the models live."""

import os
from pathlib import Path

import platformdirs


def shipped(name: str) -> Path:
    """`decks` or `grammars`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def home() -> Path:
    return _chosen("VOICEHOST_HOME") or _usual()


def models() -> Path:
    # Not the cache folder: a cleaner would leave the table without ears while it is offline.
    return _chosen("VOICEHOST_MODELS") or _usual() / "models"


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None


def _usual() -> Path:
    return platformdirs.user_data_path("voicehost", appauthor=False)
