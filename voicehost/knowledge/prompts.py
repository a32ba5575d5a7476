"""What each prompt makes of the word "you"."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from voicehost import folders
from voicehost.knowledge.english import with_s
from voicehost.knowledge.sheets import read_sheet
from voicehost.language.text import words


class Role(Enum):
    """The part that the Presenter plays."""

    SECRET = auto()
    VISITOR = auto()
    USER = auto()


_ANY_PROMPT = "What am I?"


@dataclass(frozen=True)
class Topic:
    question: str
    """Can it swim?"""

    @property
    def suggestion(self) -> str:
        """whether it can swim"""
        helper, _, verb, *rest = self.question.rstrip("?").split()
        said = [with_s(verb)] if helper == "Does" else [helper.lower(), verb]
        return " ".join(["whether it", *said, *rest])


@dataclass(frozen=True)
class Prompt:
    text: str
    role: Role
    verbs: tuple[str, ...] = ()
    """Those that lead to the secret: are you *holding* a hammer?"""
    topics: tuple[Topic, ...] = ()
    """Common questions, which the host suggests and asks."""
    kind: str = ""
    """What every secret under it is."""
    cues: tuple[str, ...] = ()
    """Words with which a Presenter chooses it, the host's own first."""


@cache
def prompts() -> dict[tuple[str, ...], Prompt]:
    found = {}
    for row in read_sheet(folders.shipped("grammars") / "questions" / "prompts.yaml").rows():
        fields = row.fields()
        text = fields["prompt"].text()
        found[tuple(words(text))] = Prompt(
            text,
            Role[fields["you"].text().upper()],
            tuple(fields["verbs"].items()) if "verbs" in fields else (),
            tuple(map(Topic, fields["topics"].questions())),
            fields["kind"].text() if "kind" in fields else "",
            tuple(fields["cues"].items()) if "cues" in fields else (),
        )
    return found


def standard_prompt(text: str) -> str | None:
    prompt = prompts().get(tuple(words(text)))
    return prompt.text if prompt else None


def read_prompt(text: str | None) -> Prompt:
    """A deck's own prompt is taken by its shape: "What am I driving?" has a user and a verb."""
    said = tuple(words(text or ""))
    if said in prompts():
        return prompts()[said]
    if "where" in said:
        return Prompt(text or "", Role.VISITOR)
    if verbs := tuple(word for word in said[2:] if word.endswith("ing")):
        return Prompt(text or "", Role.USER, verbs)
    every_verb = tuple(verb for prompt in prompts().values() for verb in prompt.verbs)
    return Prompt(text or "", Role.SECRET, () if said else every_verb)


def topics_of(prompt: str) -> tuple[Topic, ...]:
    return read_prompt(prompt).topics or read_prompt(_ANY_PROMPT).topics
