"""What each prompt makes of the word "you"."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from voicehost import folders
from voicehost.knowledge.sheets import read_sheet
from voicehost.language.text import words


class Role(Enum):
    """The part that the Presenter plays."""

    SECRET = auto()
    VISITOR = auto()
    USER = auto()


@dataclass(frozen=True)
class Prompt:
    text: str
    role: Role
    verbs: tuple[str, ...] = ()
    """Those that lead to the secret: are you *holding* a hammer?"""
    topics: tuple[tuple[str, str], ...] = ()
    """Things to suggest, each with a question that would use it up."""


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
            tuple((f"whether {topic}", f"{topic}?") for topic in fields["topics"].items()),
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
