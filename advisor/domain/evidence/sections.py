"""Finds a text's paragraphs, and the section in which each lies: from `[4.8.1]` tags, or from numbered headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby

from advisor.domain.evidence.pages import Page

LONGEST_HEADING = 160
_TAG = re.compile(r"\[([^\[\]]{1,60})\](?: |$)")
_MARKDOWN = re.compile(r"#{1,6} ")
_NUMBERED = re.compile(r"((?:[A-Z]{1,2}\.?)?[1-9]\d?(?:\.\d\d?){0,5})([.):]?) (\S.*)")
# What follows a quantity or a formula that happens to begin a line, as in "2.5 GtCO2".
_UNIT = re.compile(r"([GMPT](t|g|ha|km)|[EGM]J|USD|C|N|K|L)(?![a-z])")
_REFERENCES = re.compile(r"(references( cited)?|bibliography|literature cited|works cited):?", re.I)
_NAMED = re.compile(r"(?:ES )?(abstract|executive summary)(?:[:.] (.+)|:?)", re.I)
_LABELS = {"abstract": "Abstract", "executive summary": "ES"}
_ENDED = re.compile(r"""[.!?:}][)\]"”’]*$""")


class Part(Enum):
    FRONT = auto()
    BODY = auto()
    REFERENCES = auto()


@dataclass(frozen=True)
class Section:
    label: str = ""
    heading: str = ""
    part: Part = Part.BODY


@dataclass(frozen=True)
class Paragraph:
    section: Section
    page: int | None
    text: str


@dataclass(frozen=True)
class _Line:
    page: int | None
    text: str
    # It stops well before the margin, as the last line of a paragraph or a heading does.
    is_short: bool

    @property
    def ends_paragraph(self) -> bool:
        return not self.text or (self.is_short and bool(_ENDED.search(self.text)))


def paragraphs(pages: Sequence[Page]) -> Iterator[Paragraph]:
    lines = [line for page in pages for line in _measured(page)]
    marked = _by_tags(lines) if _is_tagged(lines) else _by_headings(lines)
    for (section, page), group in groupby(marked, lambda each: (each[0], each[1].page)):
        text = "".join(line.text + ("\n" if line.ends_paragraph else " ") for _, line in group)
        yield from (Paragraph(section, page, each.strip()) for each in text.split("\n") if each.strip())


def _measured(page: Page) -> list[_Line]:
    widths = sorted(len(line) for line in page.lines if line)
    margin = widths[len(widths) * 3 // 4] if widths else 0
    # Lines this long were never wrapped, so each is a paragraph.
    return [_Line(page.number, line, margin > 200 or len(line) < margin * 0.8) for line in page.lines]


def _is_tagged(lines: Sequence[_Line]) -> bool:
    """Most paragraphs begin with a tag. `[12]` is no tag: it numbers a reference."""
    texts = [line.text for line in lines if not _MARKDOWN.match(line.text)]
    firsts = [text for before, text in zip(["", *texts], texts, strict=False) if text and not before]
    return any(
        sum(bool((tag := _TAG.match(text)) and not tag[1].isdigit()) for text in sample) > len(sample) / 2
        for sample in (firsts, list(filter(None, texts)))
    )


def _by_tags(lines: Sequence[_Line]) -> Iterator[tuple[Section, _Line]]:
    section: Section | None = Section(part=Part.FRONT)
    headings: dict[str, str] = {}
    for line in lines:
        if mark := _MARKDOWN.match(line.text):
            label, _, heading = line.text[mark.end() :].partition(" ")
            headings[label.rstrip(".")] = heading[:LONGEST_HEADING]
            continue
        if tag := _TAG.match(line.text):
            # The parts of one background paragraph share its label. A key message keeps the word "key".
            label = re.sub(r"^background |-SM\d+$", "", tag[1]).strip(" .")
            if label.lower() == "front":
                section = Section(part=Part.FRONT)
            else:
                section = None if _REFERENCES.fullmatch(label) else Section(label, headings.get(label, ""))
            line = replace(line, text=line.text[tag.end() :])
        if section:
            yield from [(section, replace(line, text=""))] if tag else []
            yield section, line


def _by_headings(lines: Sequence[_Line]) -> Iterator[tuple[Section, _Line]]:
    section, last_number = Section(part=Part.FRONT), ""
    filled = [at for at, line in enumerate(lines) if line.text]
    following = dict(zip(filled, (lines[at].text for at in filled[1:]), strict=False))
    is_at_break, before = True, ""
    for at, line in enumerate(lines):
        is_marked = bool(_MARKDOWN.match(line.text))
        text, after = line.text.lstrip("# ") if is_marked else line.text, following.get(at, "")
        numbered = _NUMBERED.fullmatch(text)
        is_at_break = is_at_break or line.page != lines[at - 1].page
        if _REFERENCES.fullmatch(numbered[3] if numbered else text):
            section, text = Section(part=Part.REFERENCES), ""
        elif is_at_break and (named := _NAMED.fullmatch(text)):
            section, text = Section(_LABELS.get(named[1].lower(), "")), named[2] or ""
        elif numbered and (
            is_marked or (is_at_break and _opens_section(numbered, last_number, section, before, after))
        ):
            last_number, rest = numbered[1], numbered[3]
            # Labels such as B.1.4 number paragraphs.
            is_title = is_marked or (last_number[0].isdigit() and _is_title(rest, after))
            is_title = is_title and len(rest) <= LONGEST_HEADING
            section, text = (Section(last_number, rest), "") if is_title else (Section(last_number), rest)
        yield section, replace(line, text=text)
        is_at_break = not text or line.is_short or bool(_ENDED.search(text)) or text.endswith(")")
        before = line.text or before


def _opens_section(numbered: re.Match[str], last_number: str, section: Section, before: str, after: str) -> bool:
    label, rest = numbered[1], numbered[3]
    is_in_contents = re.search(r"(\. ?\. ?\.|…) ?\d+$", rest) or (re.search(r" \d+$", rest) and _NUMBERED.match(after))
    if not rest.lstrip("‘“\"'(")[:1].isupper() or _UNIT.match(rest) or is_in_contents:
        return False
    if not label.isdigit():
        # "CO2 Emissions" has no full stop, and "A1. Land" has.
        return "." in label + numbered[2]
    # A bare number also begins footnotes, the items of a list and references, so it must be the next chapter's.
    chapter = last_number.partition(".")[0]
    is_next = not chapter or (chapter.isdigit() and 0 < int(label) - int(chapter) <= 2)
    is_in_list = any((item := _NUMBERED.match(each)) and item[1].isdigit() for each in (before, after))
    return is_next and not is_in_list and section.part is not Part.REFERENCES and _is_title(rest, after)


def _is_title(text: str, after: str) -> bool:
    return len(text.split()) <= 16 and not text.endswith((".", ",", ";")) and not after[:1].islower()
