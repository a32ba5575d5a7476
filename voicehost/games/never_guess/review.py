"""After a round: the reasons for the host's answers, and the table's corrections."""

from collections import defaultdict

from voicehost.games.never_guess import reports, rules
from voicehost.games.never_guess.events import Answered, Corrected, Disputed, Dropped, Explained
from voicehost.games.never_guess.guessing.reading import REPLIES
from voicehost.games.never_guess.state import State, Step
from voicehost.knowledge.oracle import Verdict
from voicehost.knowledge.originality import repeated
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.questions import read_question
from voicehost.knowledge.reasons import FROM_THE_CARD
from voicehost.language.grammar import grammar
from voicehost.language.text import as_said, words
from voicehost.table.events import Event, Refused
from voicehost.table.game import COMMAND, TALK, Reading
from voicehost.table.inputs import Patience

INTENTS = ("why", "wrong", "why-that", "wrong-that")
REFUSALS = {
    "round-not-over": "Hold that thought, and raise it when the round is over.",
    "nothing-to-review": "I gave no answers in that round.",
}
_VERDICTS = {intent: said for intent, said in REPLIES.items() if said is not Verdict.UNSURE}


def read(state: State, text: str) -> Reading | None:
    if state.step is Step.DISPUTE and (reply := _in_dispute(state, text)):
        return reply
    match = grammar("never-guess").match(text, INTENTS)
    if not match:
        return None
    if state.step not in (Step.BETWEEN_ROUNDS, Step.DISPUTE, Step.OVER):
        # A lone "why?" in the middle of a round is more likely meant for a neighbour.
        early = Reading(COMMAND, "wrong", [Refused(reason="illegal", detail="round-not-over")])
        to_the_host = match.intent == "wrong" or words(text)[1:4] == ["did", "you", "say"]
        return early if to_the_host else None
    answers = _answers(state)
    if match.words:
        if not (meant := _meant(state, as_said(match.words, text))):
            return None
        answers = [meant]
    if not answers:
        return Reading(COMMAND, "why", [Refused(reason="illegal", detail="nothing-to-review")])
    if match.intent.startswith("why"):
        return Reading(COMMAND, "why", [Explained(questions=tuple(a.question for a in answers))])
    return Reading("correct", None, _dispute(state, answers[0] if len(answers) == 1 else None))


def say(state: State, event: Event) -> str | None:
    match event:
        case Explained():
            return _reasons(state, [a for a in _answers(state) if a.question in event.questions])
        case Disputed():
            return request(state)
        case Corrected():
            return (
                f"Sorry about that! {event.echo}? {event.verdict.capitalize()}. "
                f"I'll remember that for {event.word.capitalize()}."
            )
        case Dropped():
            return "I'll leave it as it was."
    return None


def request(state: State) -> str:
    """What the host needs to hear next in a dispute."""
    if disputed := _disputed(state):
        return f"{disputed.echo}? What should I have said: yes, no or sometimes?"
    return 'Which answer? Ask me that question again, or say "the last one" or "never mind".'


def _in_dispute(state: State, text: str) -> Reading | None:
    disputed = _disputed(state)
    expected = ("never-mind", *_VERDICTS) if disputed else ("never-mind", "say-no", "the-last")
    match = grammar("never-guess").match(text, expected)
    if match and disputed and match.intent in _VERDICTS:
        return Reading("correct", None, [_correction(state, disputed, _VERDICTS[match.intent])])
    if match and match.intent != "the-last":
        return Reading("correct", None, [Dropped()])
    if meant := _answers(state)[-1] if match else _meant(state, text):
        return Reading("correct", None, _dispute(state, meant))
    if read_question(text, state.round.prompt, overheard=True).understood:
        return Reading("correct", None, [Refused(reason="illegal", detail="not-asked")])
    if grammar("never-guess").match(text, ("next", "you-guess", *INTENTS)):
        return None
    return Reading(TALK, patience=Patience.UNSURE)


def _dispute(state: State, answer: Answered | None) -> list[Event]:
    """A wrong yes can only have been a no, near enough, and undo takes a correction back."""
    if answer and answer.verdict in (Verdict.YES, Verdict.NO) and not _correction_of(state, answer):
        return [_correction(state, answer, answer.verdict.negated())]
    return [Disputed(question=answer.question if answer else None)]


def _correction(state: State, answer: Answered, verdict: Verdict) -> Corrected:
    card = state.round.card
    return Corrected(
        word=card.word,
        prompt=card.prompt,
        question=answer.question,
        echo=answer.echo,
        verdict=verdict,
    )


def _correction_of(state: State, answer: Answered) -> Corrected | None:
    key = state.round.card.word, answer.question
    return next((c for c in reversed(state.corrections) if (c.word, c.question) == key), None)


def _answers(state: State) -> list[Answered]:
    """The host's own, but for those to a word put forward, which are beyond dispute."""
    return [answer for answer in state.round.heard if not answer.names]


def _disputed(state: State) -> Answered | None:
    return next((answer for answer in _answers(state) if answer.question == state.disputed), None)


def _meant(state: State, text: str) -> Answered | None:
    """The answer to the same question, or else the only one with all of these words."""
    prompt, answers = state.round.prompt, _answers(state)
    question = read_question(f"{text.rstrip('.?!')}?", prompt)
    place = repeated(question, [read_question(a.question, prompt) for a in answers])
    if place is not None:
        return answers[place]
    told = _telling_words(text) - grammar("never-guess").lists["about an answer"]
    holding = [answer for answer in answers if told and told <= _telling_words(answer.question)]
    return holding[0] if len(holding) == 1 else None


def _telling_words(text: str) -> set[str]:
    return set(phrasebook().plain(tuple(words(text))))


def _reasons(state: State, answers: list[Answered]) -> str:
    """Answers with the same reason are told together."""
    card = state.round.card
    by_reason = defaultdict(list)
    for answer in answers:
        found = rules.answer(card, read_question(answer.question, card.prompt), None)
        because = found.because if found.verdict is answer.verdict else "I'd answer otherwise now."
        if fix := _correction_of(state, answer):
            because = f"You've corrected that to {fix.verdict}."
        by_reason[because].append(reports.recalled(answer))
    lines = []
    for because, recalled in by_reason.items():
        several = because == FROM_THE_CARD and len(recalled) > 1
        lines += [*recalled, "Those are all on my card." if several else because]
    offer = 'If I slipped, say "that was wrong".'
    return " ".join(lines if state.corrections or len(state.rounds) > 1 else [*lines, offer])
