import datetime
import pickle

import pytest
from babel import Locale
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from common.migrations._sentences import kept
from reading.prose import prose
from wording.messages import Day, Message, Months, Quantity, counted, joined, listed, message, verbatim
from wording.replies import Reply, Text
from wording.units import US
from wording.voice import Voice, english

american = Voice(US).say
texts = st.lists(st.sampled_from([*"0123456789,.–−- {}\u00a0x", " to ", " m", " mm", " °C", " cooler"])).map("".join)


def from_migration(sentence):
    return TypeAdapter(Message).validate_python(kept(sentence))


@pytest.mark.parametrize(
    ("what", "metric", "us"),
    [
        (Quantity(450, "mm", 1200, is_tight=True), "450–1,200\u00a0mm", "18–47\u00a0in"),
        (Quantity(-10, "°C"), "−10 °C", "14 °F"),
        (Quantity(-0.0, "°C"), "0 °C", "32 °F"),
        (Quantity(2, "Δ°C"), "2 °C", "3.6 °F"),
        (Quantity(1.68, "m", is_bare=True), "1.68", "5.5"),
        (Quantity(0.1 + 0.2, "m"), "0.3 m", "1 ft"),
    ],
)
def test_quantity_is_said_in_either_units(what, metric, us):
    assert (english(what), american(what)) == (metric, us)


def test_lists_dates_months_and_counts_are_said():
    plants = [counted("plants", "{count} plant", "{count} plants", count=count) for count in (1, 2, 1200)]
    assert english(listed(plants)) == "1 plant, 2 plants and 1,200 plants"
    assert english(listed("ab", "or")) == "a or b"
    assert english(Day(datetime.date(2027, 9, 8))) == "8 Sep"
    assert english(Months((11, 12, 1, 6))) == "June and November to January"
    assert english(Months(tuple(range(1, 13)))) == "any month"


def test_another_language_orders_its_own_words_and_digits():
    class Hindi:
        def gettext(self, text):
            return {"{count} in {month}": "{month} में {count}"}.get(text, text)

    what = message("sown", "{count} in {month}", count=100_000, month=Months((7,)))
    assert Voice(locale=Locale("hi"), translations=Hindi()).say(what) == "जुलाई में 1,00,000"


@given(st.text())
def test_somebodys_words_are_never_converted_or_filled_in(words):
    assert american(joined([verbatim(words), "2 m {x}"])) == f"{words} 2 m {{x}}"


@pytest.mark.parametrize("read", [prose, from_migration])
@pytest.mark.parametrize(
    ("metric", "us"),
    [
        ("It prefers 450–1,200\u00a0mm of rain.", "It prefers 18–47\u00a0in of rain."),
        ("it dies at −10 °C, against 0 °C", "it dies at 14 °F, against 32 °F"),
        ("2 °C cooler, or 5 °C colder in a pot", "3.6 °F cooler, or 9 °F colder in a pot"),
        ("every 150 m shifts them by about 1 °C", "every 492 ft shifts them by about 1.8 °F"),
        ("a pot of 40 litres, 30 to 45 cm deep", "a pot of 11 gallons, 12 to 18 in deep"),
        ("3 more in 12 months", "3 more in 12 months"),
    ],
)
def test_figures_in_written_text_are_typed(read, metric, us):
    assert (english(read(metric)), american(read(metric))) == (metric, us)


def test_both_sides_of_a_curators_size_are_converted():
    assert american(prose("pits of 60 x 90 cm, between 2 and 3 m apart")) == (
        "pits of 24 x 35 in, between 6.5 and 10 ft apart"
    )


@given(texts)
def test_written_text_is_kept_word_for_word(text):
    assert english(prose(text)) == english(from_migration(text)) == text


class Advice(Reply):
    name: str
    why: list[Text]
    warning: Text | None = None


def test_reply_gives_english_with_codes_beside_it_and_reads_back():
    why = message("tall", "{who} reach {height}.", who=listed([verbatim("oaks")]), height=Quantity(30, "m"))
    advice = Advice(name="2 m", why=[why.capitalised(), message("when", "{day}", day=Day(datetime.date(2027, 1, 2)))])
    stored = advice.as_json()
    assert (stored["why"], stored["warning"]) == (["Oaks reach 30 m.", "2 Jan"], None)
    assert stored["codes"]["why"][0]["params"]["height"] == {"value": 30, "unit": "m"}
    assert Advice.model_validate(stored) == advice == pickle.loads(pickle.dumps(advice))
    assert "codes" not in Advice(name="", why=[]).as_json()


def test_template_can_name_a_parameter_and_do_nothing_more():
    assert english(Message("x", "{a} {{a}} {a.__class__} {a:>9}", {"a": "b"})) == "b {a} {a.__class__} {a:>9}"
