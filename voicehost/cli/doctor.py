"""`doctor`: tries each part for real, and says what it found in print and aloud."""

import time
from collections.abc import Callable
from contextlib import closing

from voicehost.errors import HostError
from voicehost.models.rewordings import DEBERTA
from voicehost.models.sentences import MINILM
from voicehost.speech.ears import open_ears
from voicehost.speech.mouth import Mouth
from voicehost.speech.sound_card import Microphone, Speaker
from voicehost.speech.voice import open_voice
from voicehost.table.inputs import Input, Trouble


def examine(ears_name: str, voice_name: str) -> bool:
    findings: list[str] = []
    faults: list[str] = []

    def check(part: str, trial: Callable[[], str]) -> None:
        try:
            finding = f"{part}: {trial()}"
        except HostError as error:
            finding = f"{part}: not working. {error}"
            faults.append(part)
        print(finding, flush=True)
        findings.append(finding)

    def on_input(happened: Input) -> None:
        if isinstance(happened, Trouble):
            print(happened.message, flush=True)
            faults.append("Speaker")

    check("Models", lambda: _try_ears(ears_name))
    check("Questions", _try_questions)
    check("Voice", lambda: _try_voice(voice_name))
    check("Speaker", _try_speaker)
    check("Microphone", _try_microphone)
    verdict = "You can still type your moves, with --text." if faults else "All is ready to play."
    print(verdict, flush=True)
    if not {"Voice", "Speaker"} & set(faults):
        with closing(Mouth(open_voice(voice_name), Speaker(), on_input)) as mouth:
            mouth.say_and_wait(" ".join([*findings, verdict]))
    return not faults


def _try_ears(name: str) -> str:
    open_ears(name)
    return f"{name.capitalize()} is ready."


def _try_questions() -> str:
    MINILM.find()
    DEBERTA.find()
    return "both models are ready."


def _try_voice(name: str) -> str:
    open_voice(name).close()
    return "working."


def _try_speaker() -> str:
    with closing(Speaker()) as speaker:
        return f"using {speaker.name}."


def _try_microphone() -> str:
    with closing(Microphone()) as microphone:
        time.sleep(1)
        frames = microphone.frames(wait=3)
    if not frames:
        raise HostError("It sends nothing. Plug it in again, or choose another in the settings.")
    if not any(frame.any() for _, frame in frames):
        return f"using {microphone.name}, which is silent. If I don't hear you, unmute it."
    return f"using {microphone.name}."
