import pytest
from django.urls import reverse

from accounts.models import User


@pytest.fixture
def root(client):
    client.force_login(user := User.objects.create_superuser("root@example.org", "monsoon-mango-7"))
    return user


def test_last_superuser_cannot_be_deleted_alone_or_with_the_rest(client, root):
    delete = reverse("admin:accounts_user_delete", args=[root.pk])
    assert "The last superuser" in client.post(delete, {"post": "yes"}).text
    heir = User.objects.create_superuser("heir@example.org")
    both = {"action": "delete_selected", "_selected_action": [root.pk, heir.pk], "post": "yes"}
    assert "The last superuser" in client.post(reverse("admin:accounts_user_changelist"), both).text
    assert User.objects.count() == 2
    client.post(reverse("admin:accounts_user_delete", args=[heir.pk]), {"post": "yes"})
    assert list(User.objects.all()) == [root]


def test_own_password_is_changed_on_the_page_that_has_a_limit(client, root):
    new = {"old_password": "monsoon-mango-7", "new_password1": "winter-walnut-9", "new_password2": "winter-walnut-9"}
    for send in (client.get, client.post):
        assert send(reverse("admin:password_change"), new).url == reverse("account_change_password")
    assert User.objects.get().password == root.password


def test_groups_of_the_index_have_different_names(client, root):
    names = [str(app["name"]) for app in client.get(reverse("admin:index")).context["app_list"]]
    assert len(set(names)) == len(names) > 1
