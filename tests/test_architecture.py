import ast
from pathlib import Path

import pytest

import voicehost

PACKAGE = Path(voicehost.__file__).parent
OUTSIDE_WORLD = {"time", "socket", "requests", "threading", "sounddevice", "numpy", "datetime"}
MAY_IMPORT = {
    "language": set(),
    "models": set(),
    "knowledge": {"language", "models"},
    "table": {"language"},
    "games": {"language", "knowledge", "table"},
    "speech": {"language", "models", "table"},
    "web": {"language", "table"},
    "printing": {"language", "games"},
    "rooms": {"language", "table", "speech"},
}
BESIDE_THE_MODELS = {"likeness.py", "nearness.py", "leanings.py"}
"""The first loads the others when a question needs them, and does without if it cannot."""


def imports(layer, but=()):
    for path in (path for path in (PACKAGE / layer).rglob("*.py") if path.name not in but):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    used = {name[1] for name in imports(layer) if name[0] == "voicehost"}
    assert used - {layer, "errors", "folders"} <= MAY_IMPORT[layer]


@pytest.mark.parametrize("layer", ["language", "knowledge", "games"])
def test_rules_know_no_sound_model_network_or_clock(layer):
    names = list(imports(layer, but=BESIDE_THE_MODELS))
    assert not {name[0] for name in names} & OUTSIDE_WORLD
    assert not {part for name in names for part in name[1:3]} & {"models", "nearness", "leanings"}
