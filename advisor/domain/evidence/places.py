"""Where in a document something lies."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    document: str
    section: str
    page: int | None

    def holds(self, passage: "Place") -> bool:
        """Whether the passage lies at this cited place: on its page if both have one, and otherwise in its section."""
        if self.document != passage.document:
            return False
        if self.page is not None and passage.page is not None:
            return self.page == passage.page
        return bool(self.section) and _bare(self.section) == _bare(passage.section)

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.document, self.section, f"p. {self.page}" if self.page else "")))


def _bare(section: str) -> str:
    return section.strip(" .").casefold()
