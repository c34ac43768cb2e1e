import io
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.batch import MAX_LINE_CHARACTERS, read_requests
from common.command_files import explained
from reading.inputs import InputError


def batch(content, encoding=""):
    return list(read_requests(io.BufferedReader(io.BytesIO(content)), encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_batch_reads_the_same_however_it_was_saved(encoding, newline):
    text = newline.join(['{"place": "18°N 73°E"}', "", "  ", '{"a": 1}', "", ""])
    assert batch(text.encode(encoding)) == [{"place": "18°N 73°E"}, {"a": 1}]


@pytest.mark.parametrize("query", ["árbol pequeño", "छाया वाला पेड़", "−5 °C", "₹500", "a tree 🌳", "tree\u200b"])
def test_short_line_of_utf_8_is_not_taken_for_another_encoding(query):
    assert batch(f'{{"site": {{"place": "Pune"}}, "query": "{query}"}}'.encode())[0]["query"] == query


def test_each_line_has_its_own_encoding():
    assert batch('"Piñon"\n'.encode("cp1252") + '"नीम"\n'.encode()) == ["Piñon", "नीम"]


@pytest.mark.parametrize("encoding", ["utf-32", "utf-16-be", "mac_roman"])
def test_any_other_encoding_can_be_named(encoding):
    assert batch('"Piñon"\n{}\n'.encode(encoding), encoding) == ["Piñon", {}]


def test_utf_32_asks_for_its_name():
    assert "--encoding" in explained(batch('{"query": "a tree"}'.encode("utf-32"))[0])


def test_unknown_encoding_stops_the_batch():
    with pytest.raises(InputError, match="not an encoding"):
        batch(b"{}", "klingon")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"site": ', "not valid JSON"),
        (b'{"a\0"}', "NUL"),
        (b"[" * 50_000, "nested"),
        (b"x" * 300_000, "too long"),
        (b"x" * 3_000_000, "too long"),
        (b'"\x81\x8d"', "encoding"),
    ],
    ids=["broken", "nul", "deep", "long", "huge", "undecodable"],
)
def test_bad_line_names_the_cause_and_leaves_the_next_whole(line, cause):
    bad, good = batch(line + b"\n{}\n")
    assert (cause in str(bad), good) == (True, {})


def test_limit_counts_characters_and_not_bytes():
    text = "नीम " * (MAX_LINE_CHARACTERS // 4 - 1)
    assert batch(f'"{text}"'.encode()) == [text]


def test_line_from_a_pipe_is_read_before_the_next_is_sent():
    ours, theirs = os.pipe()
    with os.fdopen(ours, "rb") as stream, os.fdopen(theirs, "wb", buffering=0) as sender:
        requests = read_requests(stream)
        for number in range(3):
            sender.write(b'{"a": %d}\n' % number)
            assert next(requests) == {"a": number}


@given(st.binary(max_size=40))
def test_any_bytes_give_at_most_one_answer_a_line(content):
    assert len(batch(b" " + content)) <= len((b" " + content).splitlines())
