"""Whisper as the table's ears: primed for the moment, checked, and with its slips mended."""

from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

from voicehost.language.text import words
from voicehost.speech.audio import Samples
from voicehost.speech.ears import Transcript
from voicehost.speech.whisper_model import FULL_WINDOW, Decoded, Encoded, WhisperModel
from voicehost.table.inputs import Expectation, Patience

# Scores are log-probabilities. All were set on synthetic voices.
_DOUBTFUL, _DOUBTFUL_QUESTION = -1.0, -0.4
"""For each token. A lone word scores low even when it is clear."""
_NOISE = 0.6
"""Whisper's own chance that there was no speech."""
_PLAUSIBLE = -5.5
"""For each token of a call, unprimed."""
_SHORTEST_CALL = 0.16
_PRIMER_LEEWAY, _SLIP_LEEWAY, _GUESS_LEEWAY = 6.0, 4.0, 2.5
"""How much worse than what was heard a move may fit: one from the primer, one that sounds like
what was heard, and one of Whisper's own other guesses."""
_LEAST_FIT = -10.0
_LEAD = 0.7
"""Over the next best move."""
_GUESSES = 5


class WhisperEars:
    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(folder)

    def transcribe(self, samples: Samples, expectation: Expectation) -> Transcript:
        sound = self._model.encode(samples)
        decoded = self._model.decode(sound, expectation.primer)
        heard = " ".join(words(decoded.text))
        if _are_calls(heard, expectation):
            if calls := self._borne_out(sound, heard):
                return calls
            decoded = self._model.decode(sound)
            if _are_calls(decoded.text, expectation):  # "left, left, left" is no loop
                return self._borne_out(sound, decoded.text) or Transcript("")
        elif heard and heard in " ".join(words(expectation.primer)):
            decoded = self._unless_recited(sound, decoded)
        if decoded.no_speech > _NOISE and decoded.score < _DOUBTFUL:
            return Transcript("")
        if decoded.looped:
            decoded = self.decode_full_window(samples)
        if decoded.looped:
            return Transcript("")
        doubtful = decoded.score < (_DOUBTFUL_QUESTION if _asks(decoded.text) else _DOUBTFUL)
        in_need = doubtful or not expectation.patience(decoded.text).is_for_a_move
        if in_need and (mended := self._mended(sound, decoded.text, expectation)):
            return Transcript(mended)
        return Transcript(decoded.text, doubtful)

    def decode_full_window(self, samples: Samples) -> Decoded:
        """Whisper as it is usually run."""
        return self._model.decode(self._model.encode(samples, FULL_WINDOW))

    def _unless_recited(self, sound: Encoded, primed: Decoded) -> Decoded:
        """Whisper recites its primer when it cannot make out the words."""
        fit = self._model.fit(sound, primed.text)
        if fit > -_PRIMER_LEEWAY:
            return primed
        unprimed = self._model.decode(sound)
        return primed if fit > self._model.fit(sound, unprimed.text) - _PRIMER_LEEWAY else unprimed

    def _mended(self, sound: Encoded, text: str, expectation: Expectation) -> str | None:
        """A move that fits the sound almost as well as the text does."""
        if not words(text) or not (near := expectation.soundalikes(text)):
            return None
        fit = self._model.fit(sound, text)
        # A move, or the first half of one, gives way only to a move that fits as well.
        makes_sense = expectation.patience(text) is not Patience.UNSURE
        least = max(fit - (_LEAD if makes_sense else _SLIP_LEEWAY), _LEAST_FIT)
        if move := self._best(sound, near, least, expectation):
            return move
        if makes_sense or not _asks(text):
            return None
        guesses = self._model.hypotheses(sound, expectation.primer, _GUESSES)
        others = (each.text for each in guesses if words(each.text) != words(text))
        return self._best(sound, others, fit - _GUESS_LEEWAY, expectation)

    def _best(
        self, sound: Encoded, texts: Iterable[str], least: float, expectation: Expectation
    ) -> str | None:
        """The move that fits best, unless another is close behind."""
        ranked = sorted(((self._model.fit(sound, text), text) for text in texts), reverse=True)
        near_enough = [(fit, text) for fit, text in ranked if fit > least - _LEAD]
        moves = [each for each in near_enough if expectation.patience(each[1]).is_for_a_move]
        if not moves or moves[0][0] < least:
            return None
        (fit, text), *others = moves
        close = [other for other_fit, other in others if other_fit > fit - _LEAD]
        return text if all(words(other) == words(text) for other in close) else None

    def _borne_out(self, sound: Encoded, text: str) -> Transcript | None:
        """Lines the calls up with the sound.

        A primer bends any short word into a call, and such a call is implausible without it. It
        also adds calls that nobody made, and there is no time left for those.
        """
        first, *rest = self._model.line_up(sound, words(text))
        kept = [first, *(call for call in rest if call.ends - call.begins >= _SHORTEST_CALL)]
        if fmean(score for call in kept for score in call.scores) < _PLAUSIBLE:
            return None
        said = " ".join(call.word for call in kept)
        return Transcript(said, starts=tuple(call.begins for call in kept))


def _asks(text: str) -> bool:
    return text.endswith("?") and len(words(text)) >= 3


def _are_calls(text: str, expectation: Expectation) -> bool:
    return bool(expectation.calls.heard) and expectation.patience(text) is Patience.AT_ONCE
