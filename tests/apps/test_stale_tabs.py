"""A page that is still open after its subject was deleted in another tab."""

from django.urls import reverse

from advisor import conversations

HTMX = {"HX-Request": "true"}


def test_a_message_to_a_deleted_conversation_is_offered_for_a_new_one(signed_in, gardener):
    conversation = conversations.start(gardener)
    url = conversation.get_absolute_url()
    conversation.delete()
    gone = signed_in.post(url, {"message": "It is <b>sandy</b>\0"}, headers=HTMX)
    assert gone.status_code == 404
    page = signed_in.get(gone["HX-Redirect"]).text
    assert "That conversation has been deleted" in page
    assert "It is &lt;b&gt;sandy&lt;/b&gt;</textarea>" in page
    assert "sandy&lt;" not in signed_in.get(gone["HX-Redirect"]).text


def test_a_question_about_a_deleted_plan_is_quoted_back(signed_in, plan):
    url = reverse("plan-chat", args=[plan.pk])
    plan.bed.delete()
    gone = signed_in.post(url, {"question": "When do I sow?"}, headers=HTMX)
    assert gone.status_code == 404
    assert "deleted. Your question was not sent: “When do I sow?”" in signed_in.get(gone["HX-Redirect"]).text
