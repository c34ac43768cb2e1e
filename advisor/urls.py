from django.urls import path

from advisor.views import conversations, planting

urlpatterns = [
    path("", conversations.home, name="advisor"),
    path("form/", conversations.facts, name="advisor-form"),
    path("garden/<uuid:pk>/", conversations.from_garden, name="garden-advice"),
    path("evidence/<slug:key>/", conversations.evidence, name="evidence"),
    path("<uuid:pk>/", conversations.detail, name="conversation"),
    path("<uuid:pk>/waiting/", conversations.waiting, name="conversation-waiting"),
    path("<uuid:pk>/facts/", conversations.facts, name="conversation-facts"),
    path("<uuid:pk>/rename/", conversations.rename, name="conversation-rename"),
    path("<uuid:pk>/move/", conversations.move, name="conversation-move"),
    path("<uuid:pk>/delete/", conversations.delete, name="conversation-delete"),
    path("<uuid:pk>/report/", conversations.report, name="conversation-report"),
    path("<uuid:pk>/plant/<slug:key>/", planting.natives_page, name="conversation-natives"),
]
