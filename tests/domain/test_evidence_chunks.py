import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from advisor.domain.evidence import limits
from advisor.domain.evidence.chunks import LONGEST, SHORTEST, chunks_of, digest_of
from advisor.domain.evidence.pages import numbered_pages, text_pages
from reading.inputs import InputError
from tests.support.pdfs import BEES, GULLIES, MULCH, REPORT

WORDS = st.sampled_from(["soil", "holds", "more", "rain", "under", "clover", "naïve", "12%", "मिट्टी", "x" * 40])
SENTENCES = st.lists(WORDS, min_size=6, max_size=120).map(lambda words: f"The {' '.join(words)} ends here.")
AUTHORS = "Asha Rao (India), Ben Ode (Kenya), Carla Diaz (Peru)."
REFERENCE = "Rao, A.; Ode, B. Straw on beds. J. Made Up 2020, 12, 1–9."


def chunks(text, encoding="utf-8"):
    return chunks_of(text_pages(text.encode(encoding)))


def places(text):
    return [(chunk.section, chunk.page, chunk.text) for chunk in chunks(text)]


def test_tags_give_sections_and_front_matter_and_references_are_dropped():
    text = f"[front] {AUTHORS}\n\n## 4.8.1 Mulch\n\n[4.8.1] {MULCH}\n\n[Box 2] {BEES}\n\n[references] {GULLIES}"
    assert places(text) == [("4.8.1", None, MULCH), ("Box 2", None, BEES)]
    assert chunks(text)[0].heading == "Mulch"


def test_a_key_message_is_not_the_background_paragraph_of_the_same_number():
    text = f"[key ABC16-2] {MULCH}\n[background ABC16-2] {BEES}\n[background ABC16-2-SM3] {GULLIES}"
    assert places(text) == [("key ABC16-2", None, MULCH), ("ABC16-2", None, f"{BEES}\n{GULLIES}")]


@pytest.mark.parametrize(
    ("opening", "label"),
    [
        ("4.8.1.1 Mulch on beds\n", "4.8.1.1"),
        ("3.2. Mulch\n\n", "3.2"),
        ("## 2 mulch\n", "2"),
        ("B.1.4 ", "B.1.4"),
        ("A1. ", "A1"),
        ("Abstract: ", "Abstract"),
        ("Executive summary\n", "ES"),
    ],
)
def test_ordinary_headings_give_sections(opening, label):
    assert places(f"{AUTHORS}\n\n{opening}{MULCH}") == [(label, None, MULCH)]


@pytest.mark.parametrize(
    "line",
    [
        "2.5 GtCO2 was stored.",
        "CO2 Emissions",
        "2016. The year was dry.",
        "1. Dig the bed\n2. Add compost\n3. Water it",
        "2 A footnote, which says a little more.",
        "4.2 Bees ........ 17",
        "[2] A numbered source.",
    ],
)
def test_other_lines_that_begin_with_a_number_open_no_section(line):
    assert {chunk.section for chunk in chunks(f"1. Mulch\n{MULCH}\n{line}\n{BEES}")} == {"1"}


def test_form_feeds_give_pages_and_a_section_runs_across_them():
    assert places(f"1. Mulch\n{MULCH}\f\f{BEES}\f") == [("1", 1, MULCH), ("1", 3, BEES)]


def test_running_headers_and_page_numbers_are_dropped():
    text = "\f".join(f"Made-up Journal 2020, {n} of 3\n{page}\n{n}" for n, page in enumerate(REPORT, 1))
    assert places(text) == [("1", 1, MULCH), ("2", 2, BEES), ("3", 3, GULLIES)]


def test_a_list_of_references_is_dropped_and_the_next_chapter_is_kept():
    text = f"1.1 Mulch\n{MULCH}\nReferences\n1. {REFERENCE}\n2. {REFERENCE}\n2.1 Bees\n{BEES}"
    assert places(text) == [("1.1", None, MULCH), ("2.1", None, BEES)]


def test_a_word_broken_at_a_lines_end_is_mended_and_a_compound_keeps_its_hyphen():
    (chunk,) = chunks_of(numbered_pages(["Compost helps, and com\ufffepost is ﬁne for rain\ufffefed beds."]))
    assert chunk.text == "Compost helps, and compost is fine for rain-fed beds."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \r\r\n"])
def test_encoding_and_line_ends_change_nothing(encoding, ending):
    text = "\n\n".join([*REPORT, "The café’s “beds” lay at 5–8 °C — cold for seeds."])
    assert digest_of(chunks(text.replace("\n", ending), encoding)) == digest_of(chunks(text))


@pytest.mark.parametrize("content", [b"PK\3\4" + bytes(range(256)), b"{\\rtf1 Some words}", b"<!DOCTYPE html><p>Words"])
def test_other_formats_are_refused(content):
    with pytest.raises(InputError, match="neither a PDF nor plain text"):
        text_pages(content)


@pytest.mark.parametrize("limit", ["PAGES", "CHARACTERS", "LINES", "PASSAGES"])
def test_each_limit_is_named_when_it_is_passed(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(InputError, match=r"limit (is|of) 2\b"):
        chunks("\f".join(REPORT))


@settings(max_examples=40)
@given(st.lists(st.lists(SENTENCES, min_size=1, max_size=4), min_size=1, max_size=4), st.sampled_from([70, 10**6]))
def test_every_word_is_kept_in_order_in_its_own_section(sections, width):
    bodies = [" ".join(f"{each[:-1]} w{n}." for n, each in enumerate(section)) for section in sections]
    wrapped = (textwrap.fill(body, width, break_long_words=False) for body in bodies)
    found = chunks("\n\n".join(f"1.{n} Title\n{body}" for n, body in enumerate(wrapped, 1)))
    for n, body in enumerate(bodies, 1):
        assert " ".join(each.text for each in found if each.section == f"1.{n}").split() == body.split()


@given(st.lists(st.text() | st.sampled_from(["\f", "\n", "\0", "[1.2] ", "\n3.1 Title\n", MULCH, "y" * 2000])))
def test_any_text_gives_passages_that_can_be_stored_and_embedded(parts):
    pages = numbered_pages("".join(parts).split("\f"))
    found = chunks_of(pages)
    assert [each.page for each in found] == sorted(each.page for each in found)
    for chunk in found:
        assert SHORTEST <= len(chunk.text) <= LONGEST
        assert b"\0" not in (chunk.section + chunk.heading + chunk.text).encode()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_any_other_encoding_must_be_named(encoding):
    content = "Piñon litter makes a mulch.".encode(encoding)
    with pytest.raises(InputError, match="UTF-8"):
        text_pages(content)
    assert text_pages(content, encoding)[0].lines == ("Piñon litter makes a mulch.",)
