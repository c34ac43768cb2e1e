from django.urls import path

from accounts import token_views

urlpatterns = [
    path("", token_views.token_list, name="tokens"),
    path("<int:pk>/revoke/", token_views.revoke, name="token-revoke"),
]
