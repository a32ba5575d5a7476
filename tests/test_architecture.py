import ast
from pathlib import Path

import pytest

import voicehost

PACKAGE = Path(voicehost.__file__).parent
OUTSIDE_WORLD = {"time", "socket", "requests", "threading", "sounddevice", "numpy", "datetime"}
MAY_IMPORT = {
    "language": set(),
    "knowledge": {"language"},
    "table": {"language"},
    "games": {"language", "knowledge", "table"},
    "speech": {"language", "table"},
    "rooms": {"language", "table", "speech"},
}


def imports(layer):
    for path in (PACKAGE / layer).rglob("*.py"):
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
def test_rules_know_no_sound_network_or_clock(layer):
    assert not {name[0] for name in imports(layer)} & OUTSIDE_WORLD
