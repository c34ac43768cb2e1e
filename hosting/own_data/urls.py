from django.urls import path

from hosting.own_data import views

urlpatterns = [
    path("", views.own_data, name="own-data"),
    path("export/", views.export, name="own-data-export"),
    path("delete/", views.delete_account, name="own-data-delete"),
]
