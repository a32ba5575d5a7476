"""Vosk: light ears, which listen for a closed list of phrases when there is one."""

import json
from pathlib import Path
from statistics import fmean

import numpy as np
import vosk

from voicehost.errors import HostError, command
from voicehost.speech.audio import RATE, Samples
from voicehost.speech.ears import Transcript
from voicehost.table.inputs import Expectation

_UNKNOWN = ("[unk]", "<UNK>", "<unk>")
"""Models differ in what they call the word that stands for all others."""
_DOUBTFUL = 0.5


class VoskEars:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-1)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # vosk raises nothing more exact
            raise HostError(
                f"Vosk can't load the model in {folder}. On Windows it needs a path without "
                f"accents: set VOICEHOST_MODELS to one. Run {command('models get --ears vosk')}."
            ) from error

    def knows(self, phrase: str) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in phrase.split())

    def transcribe(self, samples: Samples, expectation: Expectation) -> Transcript:
        # Vosk would drop an unknown word and listen for what is left of its phrase.
        phrases = list(filter(self.knows, expectation.phrases()))
        closed = [json.dumps([*phrases, *filter(self.knows, _UNKNOWN)], ensure_ascii=False)]
        recogniser = vosk.KaldiRecognizer(self._model, RATE, *(closed if phrases else []))
        recogniser.SetWords(True)
        recogniser.AcceptWaveform((samples.clip(-1, 1) * 32767).astype(np.int16).tobytes())
        found = json.loads(recogniser.FinalResult()).get("result", [])
        text = " ".join(word["word"] for word in found)
        # A word list bends any speech towards itself, so only a whole phrase of it is believed.
        are_calls = set(text.split()) <= set(expectation.calls.heard)
        if not found or (phrases and text not in phrases and not are_calls):
            return Transcript("")
        doubtful = fmean(word["conf"] for word in found) < _DOUBTFUL
        return Transcript(text, doubtful, tuple(word["start"] for word in found))
