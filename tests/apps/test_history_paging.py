import re
import uuid
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from recommendations.models import Search


@pytest.fixture
def forty_searches(keep_search):
    search = keep_search()
    for number in range(2, 41):
        search.pk, search.name = uuid.uuid4(), f"Entry {number}"
        search.created_at -= timedelta(minutes=1)
        search.save(force_insert=True)


def test_history_is_paged_without_being_counted(signed_in, forty_searches):
    with CaptureQueriesContext(connection) as queries:
        first, last = (signed_in.get(reverse("history"), {"page": page}).text for page in (1, 2))
    assert not [each for each in queries if "COUNT(" in each["sql"] and Search._meta.db_table in each["sql"]]
    assert re.findall(r"Entry (\d+)</a>", first + last) == [str(number) for number in range(2, 41)]
    assert [re.findall(r'page=(\d)">(Newer|Older)', page) for page in (first, last)] == [
        [("2", "Older")],
        [("1", "Newer")],
    ]


def test_a_page_that_is_not_there_gives_the_nearest(signed_in, forty_searches):
    for asked, shown in {"3": 2, "999999999": 2, "0": 1, "-1": 1, "x": 1, "²": 1, "9" * 30: 1}.items():
        assert f"Page {shown}" in signed_in.get(reverse("history"), {"page": asked}).text
