"""Bytes to text. Whatever reads a file that somebody saved comes through here."""

import re

from charset_normalizer import from_bytes

from reading.inputs import InputError, printable, refusal
from wording.messages import Message

# Left to choose among all that it knows, the library takes Spanish for Polish.
DETECTED = ["utf_8", "utf_16", "cp1252"]
# The field of an error that naming the encoding may cure.
ENCODING = "encoding"


def decode(content: bytes, unreadable: Message, encoding: str = "") -> str:
    """Without its byte-order mark. `unreadable` is what to say if it is not text in any of these encodings."""
    try:
        if encoding:
            return content.decode(encoding).lstrip("\ufeff")
        # Text is hardly ever valid UTF-8 by chance, but a short "−5 °C" scores better as Windows-1252.
        if found := sorted(from_bytes(content, cp_isolation=DETECTED), key=lambda match: match.encoding != "utf_8"):
            return str(found[0]).lstrip("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise wrong_encoding(encoding, error) from None
    raise InputError(unreadable, ENCODING)


def check_is_text(text: str, unreadable: Message) -> None:
    """A picture can be decoded too, and so can UTF-16 without its mark. Both come out full of control characters."""
    sample = text[:100_000]
    if len(re.findall("[\0-\x08\x0e-\x19]", sample)) > len(sample) / 50:
        raise InputError(unreadable, ENCODING)


def wrong_encoding(encoding: str, error: LookupError | UnicodeError) -> InputError:
    name = printable(encoding)
    if isinstance(error, LookupError):
        return refusal("text.encoding", "“{name}” is not an encoding that we know. Try utf-8 or cp1252.", name=name)
    return refusal("text.invalid", "The file is not valid {name} text. Save it again as UTF-8.", name=name)
