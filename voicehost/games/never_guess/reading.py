"""Words to moves. What is taken for a move, and how soon, never depends on the secret."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicehost.games.never_guess import chance, rules
from voicehost.games.never_guess.state import State, Step
from voicehost.knowledge.cards import Card
from voicehost.knowledge.questions import Form, Question, known_words, read_question
from voicehost.language import letters
from voicehost.language.grammar import grammar
from voicehost.language.guesses import LENGTH, Spellings, could_be_an_answer
from voicehost.language.lexicon import real_words
from voicehost.language.names import seat_of
from voicehost.language.sounds import homophones
from voicehost.language.text import as_said, sentences, words
from voicehost.table.events import Event, Refused, Report
from voicehost.table.game import COMMAND, TALK, Reading, Said
from voicehost.table.inputs import Patience

REPORTS = ("letters", "known", "asked", "prompt", "rules")
_PHRASES = ("give-up", "surrender", "next", "decline", "pass", "stumped", "deny")
_ANNOUNCED = ("announce-question", "announce-guess")

_TALK = Reading(TALK, patience=Patience.UNSURE)
_TRAILING_OFF = Reading(TALK, patience=Patience.TRAILING_OFF)


@dataclass(frozen=True)
class Reader:
    state: State
    deck: Sequence[Card]
    spellings: Spellings
    said: Said

    def read(self) -> Reading:
        reading = self._utterance(self.said.text)
        parts = sentences(self.said.text)
        if reading.intent == TALK and len(parts) > 1:
            # "Ooh, tricky. Is it alive?" ends in a move; a lone word at the end is only talk.
            last = self._utterance(parts[-1])
            if last.patience is not Patience.UNSURE and len(words(parts[-1])) > 1:
                return last
        return reading

    def _utterance(self, text: str) -> Reading:
        phrases = grammar("never-guess")
        if match := phrases.match_by_sound(text, REPORTS + _PHRASES):
            return self._phrase(match.intent)
        if match := phrases.match(text, _ANNOUNCED):
            rest = as_said(match.words, text)
            if match.intent == "announce-guess":
                return self._word(rest, meant=True) or self._ask_for_spelling()
            return self._question(rest, meant=True)
        if rules.is_team(self.state.player):
            return self._conferring(text)
        return self._guess(text) or self._question(text, meant=False)

    def _phrase(self, intent: str) -> Reading:
        state = self.state
        if intent in REPORTS:
            return Reading(COMMAND, intent, [Report(topic=intent)])
        if state.step is Step.BETWEEN_ROUNDS:
            if intent != "next":
                return _TALK
            return Reading("next", None, rules.deal(state, chance.draw(state, self.deck)))
        if intent == "give-up" or (intent == "surrender" and state.alone):
            return Reading("give-up", None, rules.give_up(state))
        if intent == "next":
            return Reading("next", None, [Refused(reason="illegal", detail="mid-round")])
        if intent == "decline" and state.step is Step.ASK:
            return Reading("pass", None, [Refused(reason="illegal", detail="question-due")])
        # A bare "no" answers "Any guess?". At other times, or once a team confers, it is talk.
        conferring = rules.is_team(state.player) and not self.said.at_once
        if intent == "deny" and (state.step is Step.ASK or conferring):
            return _TALK
        if intent == "pass" and conferring and "know" in words(self.said.text):
            return _TALK
        return self._move("pass", None, rules.pass_(state, silent=False))

    def _conferring(self, text: str) -> Reading:
        """A team's talk is not a move, unless it answers the host's request for a spelling."""
        if self.said.at_once and self.state.step is Step.GUESS and letters.spelled(text):
            return self._word(text, meant=True) or _TALK
        return _TRAILING_OFF if words(text)[-2:] in (["question", "is"], ["guess", "is"]) else _TALK

    def _guess(self, text: str) -> Reading | None:
        """A word, bare or wrapped in a sentence. A hunch is only a move when a guess is due."""
        match = grammar("never-guess").match(text, ("guess", "hunch"))
        if not match:
            return self._word(text, meant=False)
        reading = self._word(as_said(match.words, text), meant=match.intent == "guess")
        if reading and self.state.step is Step.ASK and "guess" not in words(text):
            return self._move(
                "guess", reading.value, [Refused(reason="not-yes-no", detail="hunch")]
            )
        return reading

    def _word(self, text: str, *, meant: bool) -> Reading | None:
        """`meant` says that this is surely a guess, whatever the word turns out to be."""
        phrases = grammar("never-guess")
        due = meant or self.state.step is Step.GUESS
        bare = phrases.bare(text)
        if spelling := letters.spelled(text) or letters.spelled(" ".join(bare)):
            return self._spelling(spelling) if due or len(spelling) == LENGTH else None
        lead_in = phrases.match(" ".join(bare), ["lead-in"])
        heard = list(dict.fromkeys(lead_in.words.split())) if lead_in else []
        if not heard:
            return None
        if card := self.spellings.card(heard):
            return self._named(card)
        if spelling := letters.spelled(" ".join(bare[1:])):  # "rabbit, R A B B I T"
            return self._spelling(spelling) if due else None
        chatter = phrases.match(text, ["chatter"]) or seat_of(" ".join(heard), self.state.players)
        if not due or len(heard) > 2 or (chatter and not meant):
            return None
        return self._other_word(heard, meant=meant)

    def _other_word(self, heard: list[str], *, meant: bool) -> Reading | None:
        """One or two words that are no card, where a guess would be in order."""
        word = " ".join(heard)
        real = all(part in real_words() or len(part) < 4 for part in heard)  # "ugh" is no slip
        if could_be_an_answer(word):
            return self._named(word)
        question = read_question(f"is it {word}", self._prompt)
        if not meant and question.understood and not question.named:
            return None
        heard_aloud = not self.said.typed
        near = self.spellings.resembles_a_card(heard)
        if (near and (heard_aloud or not real)) or (heard_aloud and not real and len(heard) == 1):
            return self._ask_for_spelling()
        if meant or question.named or (not real and len(heard) == 1):
            return self._named(word)
        return None

    def _spelling(self, spelling: str) -> Reading:
        if len(spelling) < LENGTH:
            return replace(self._ask_for_spelling(), patience=Patience.TRAILING_OFF)
        return self._named(self.spellings.card([spelling]) or spelling)

    def _ask_for_spelling(self) -> Reading:
        unclear = self._move("guess", None, [Refused(reason="spell-it")])
        return replace(unclear, patience=Patience.UNSURE)

    def _named(self, word: str) -> Reading:
        if self.state.step is Step.BETWEEN_ROUNDS:
            return _TALK
        if self.state.step is Step.GUESS:
            return self._move("guess", word, rules.guess(self.state, word.upper()))
        # Before a yes has earned a guess, naming a word is the turn's question.
        question = read_question(f"Is it {word}?", self._prompt)
        question = replace(question, form=Form.YES_NO, echo=word.capitalize())
        return self._move("guess", word, rules.ask(self.state, question, word.upper()))

    def _question(self, text: str, *, meant: bool) -> Reading:
        question = self._understood(text)
        if question.unfinished:
            return _TRAILING_OFF
        if question.form is Form.TALK and not meant:
            return _TALK
        if self.state.step is Step.BETWEEN_ROUNDS:
            early = Reading("question", None, [Refused(reason="illegal", detail="between-rounds")])
            return early if question.understood and not question.fragment else _TALK

        noun = question.named or question.noun
        card = self.spellings.card(noun.split()) if noun else None
        if question.fragment and question.named and not (card or meant or "?" in text):
            return _TALK  # "Pizza."
        if noun and self.state.step is Step.GUESS:
            if card or question.named:
                return self._named(card or noun)
            if guess := self._other_word(noun.split(), meant=False):
                return guess
        if card and card not in words(text):
            question = replace(question, echo=card.capitalize())
        events = rules.ask(self.state, question, card.upper() if card else None)
        reading = self._move("question", question.echo, events)
        sure = question.understood or card
        return reading if sure else replace(reading, patience=Patience.UNSURE)

    def _understood(self, text: str) -> Question:
        """The question, with a homophone swapped in if only that makes sense: "have for"."""
        question = read_question(text, self._prompt)
        said = words(text)
        if question.understood or self.said.typed or len(said) < 3:
            return question
        for place, word in reversed(list(enumerate(said))):
            for other in homophones([word], known_words()):
                repaired = read_question(
                    " ".join([*said[:place], other, *said[place + 1 :]]), self._prompt
                )
                if other != word and repaired.understood and not repaired.fragment:
                    return repaired
        return question

    def _move(self, intent: str, value: str | None, events: Sequence[Event]) -> Reading:
        """A move belongs to whoever the game is waiting for, unless it carries another name."""
        state = self.state
        next_players = intent == "question" and state.step is Step.GUESS
        mover = state.left_of(state.player) if next_players else state.player
        if self.said.seat not in (None, mover):
            events = [Refused(reason="out-of-turn")]
        return Reading(intent, value, events)

    @property
    def _prompt(self) -> str:
        return self.state.round.card.prompt
