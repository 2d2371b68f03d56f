"""The participants that two events have in common, which can decide their usual order."""

from collections.abc import Iterable, Mapping

from newsline.timeline.analysis import Argument, ArticleEntity, Role

Cast = Mapping[str, Role]  # the part that each participant has in one event

ROLE_MARK = "/"


class Casting:
    """A participant is one of the article's entities, or else the lemma of its noun."""

    def __init__(self, entities: Iterable[ArticleEntity]) -> None:
        self._names = {
            offset: entity.name for entity in entities for span in entity.mentions for offset in range(*span)
        }

    def cast(self, arguments: Iterable[Argument]) -> Cast:
        return {
            self._names.get(argument.head.start, argument.lemma): argument.role
            for argument in arguments
            if argument.role in (Role.AGENT, Role.PATIENT)
        }


def with_shared_roles(lemmas: tuple[str, str], one: Cast, other: Cast) -> tuple[str, str] | None:
    """("rob/agent", "arrest/patient") if it is the robber who is arrested. None if nobody is in both."""
    shared = next((name for name in one if name in other), None)
    if shared is None:
        return None
    return f"{lemmas[0]}{ROLE_MARK}{one[shared]}", f"{lemmas[1]}{ROLE_MARK}{other[shared]}"


def without_role(name: str) -> str:
    lemma, _, role = name.rpartition(ROLE_MARK)
    return lemma if lemma and role in (Role.AGENT, Role.PATIENT) else name
