"""The models of the ears and the voices."""

import shutil
import zipfile
from pathlib import Path

from voicehost.models.store import Model, hub


def _convert_whisper(source: Path, target: Path) -> None:
    from voicehost.speech.whisper_conversion import convert

    convert(source, target)


def _unzip(source: Path, target: Path) -> None:
    (path,) = source.glob("*.zip")
    with zipfile.ZipFile(path) as archive:
        archive.extractall(source)
    shutil.copytree(source / path.stem, target, dirs_exist_ok=True)


def _copy_voice(source: Path, target: Path) -> None:
    for path in source.glob("*.onnx*"):
        shutil.copy(path, target)


WHISPER = Model(
    name="whisper-base",
    purpose="My speech model",
    fetched_by="models get",
    source=hub("openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb"),
    files={
        "config.json": "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
        "generation_config.json": (
            "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4"
        ),
        "preprocessor_config.json": (
            "9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666"
        ),
        "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        "model.safetensors": "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    },
    prepare=_convert_whisper,
)

VOSK = Model(
    name="vosk-model-small-en-us-0.15",
    purpose="My Vosk speech model",
    fetched_by="models get --ears vosk",
    source="https://alphacephei.com/vosk/models",
    files={
        "vosk-model-small-en-us-0.15.zip": (
            "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
        )
    },
    prepare=_unzip,
)


def piper_voice(speaker: str, weights_sha256: str, config_sha256: str) -> Model:
    voices = hub("rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413")
    weights = f"en_US-{speaker}-medium.onnx"
    return Model(
        name=f"piper-{speaker}",
        purpose="My Piper voice",
        fetched_by="models get --voice piper",
        source=f"{voices}/en/en_US/{speaker}/medium",
        files={f"{weights}.json": config_sha256, weights: weights_sha256},
        prepare=_copy_voice,
    )


PIPER = piper_voice(
    "ljspeech",
    "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
)
