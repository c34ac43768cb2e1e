import re
import uuid
from datetime import timedelta

import pytest
from django.urls import reverse


@pytest.fixture
def forty_searches(keep_search):
    search = keep_search()
    for number in range(2, 41):
        search.pk, search.name = uuid.uuid4(), f"Entry {number}"
        search.created_at -= timedelta(minutes=1)
        search.save(force_insert=True)


def test_history_is_paged_newest_first(signed_in, forty_searches):
    first, last = (signed_in.get(reverse("history"), {"page": page}).text for page in (1, 2))
    assert re.findall(r"Entry (\d+)</a>", first + last) == [str(number) for number in range(2, 41)]
    assert [re.findall(r'page=(\d)">(Newer|Older)', page) for page in (first, last)] == [
        [("2", "Older")],
        [("1", "Newer")],
    ]


def test_a_page_that_is_not_there_gives_the_first_or_the_last(signed_in, forty_searches):
    for asked, shown in {"3": 2, "999999999": 2, "0": 2, "-1": 2, "x": 1, "²": 1, "9" * 30: 2}.items():
        assert f"Page {shown}" in signed_in.get(reverse("history"), {"page": asked}).text
