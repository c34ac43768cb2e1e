import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner.domain.answers import WHAT_WE_ANSWER, answer, without_a_model
from tests.support.beds import BEAN, ONION, RADISH, TOMATO, put, setting


def ask(question):
    return answer(question, [put(TOMATO, 0, 0), put(BEAN, 0, 4), put(ONION, 1, 4), put(RADISH, 3, 7)], setting())


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Why is there a warning on my beans?", "fewer than 2 clear cells between them"),
        ("why the warning on the radishes", "There is no warning on Radish."),
        ("What fits in the gap?", "fits at column"),
        ("is there room for a watermelon?", "no gap has that"),
        ("When do I sow the tomatoes?", "Tomato: Start seedlings from"),
        ("tamatar kab lagana hai", "Tomato: Start seedlings from"),
        ("How far apart should tomatoes be?", "2 ft apart"),
        ("Can I plant carrots with onions?", "are companions"),
        ("what can follow the radishes?", "After Radish"),
        ("Are onions safe for my dog?", "dogs"),
        ("how is the score worked out", "The Fit Score is 20"),
        ("my dog ate an onion what do I do", "Call a vet now"),
        ("are onions bad for dogs", "Onion: Toxic to"),
        ("is it safe to plant tomatoes in April?", "plant out from 6 May"),
        ("will the tomatoes shade the beans?", "none of these shades"),
        ("when is my last frost?", "the last on 22 Apr"),
        ("what zone am I in", "hardiness zone 6a (our estimate"),
        ("what should I plant next year", "For Spring and summer 2028"),
        ("what can I plant in the fall?", "For Autumn and winter 2027"),
        ("what can I sow now", "For Spring and summer 2027"),
        ("wen shud i plant tomatos", "Tomato: Start seedlings"),
        ("when do I pull the onions", "it crops from"),
        ("can I add carrots?", "Carrot fits at"),
        ("kya tamatar aur aloo saath laga sakte hai", "are antagonists"),
        ("how many radishes do I have?", "Radish: 16 in this plan."),
        ("how tall do tomatoes get", "4.4 ft"),
        ("how deep do I sow tomatoes", "Tomato: Sow 5 mm deep"),
        ("Please remove the onions", "cannot change the bed"),
    ],
)
def test_the_data_answers(question, expected):
    assert expected in ask(question)


@pytest.mark.parametrize("question", ["Why are my tomato leaves yellow?", "When should I water?", "Write me a poem"])
def test_an_open_question_is_left_for_a_model(question):
    assert ask(question) is None
    assert without_a_model(question, setting()).endswith(WHAT_WE_ANSWER)


@settings(max_examples=25)
@given(st.text(max_size=30), st.sampled_from(["warning", "gap", "when to sow", "apart", "follow", "saath", "height"]))
def test_a_known_topic_is_answered_whatever_comes_with_it_even_in_an_empty_bed(text, topic):
    assert answer(f"{text} {topic}", [], setting(2, 2))
