from django.urls import path

from gardens.views import gardens, plants, sharing

urlpatterns = [
    path("", gardens.garden_list, name="gardens"),
    path("new/", gardens.new, name="garden-new"),
    path("today/", gardens.in_all_gardens, name="gardens-today"),
    path("<uuid:pk>/", gardens.detail, name="garden"),
    path("<uuid:pk>/edit/", gardens.edit, name="garden-edit"),
    path("<uuid:pk>/delete/", gardens.delete, name="garden-delete"),
    path("<uuid:pk>/compare/", gardens.compare, name="garden-compare"),
    path("<uuid:pk>/list/", sharing.nursery_list, name="garden-list"),
    path("<uuid:pk>/list.csv", sharing.csv_file, name="garden-csv"),
    path("<uuid:pk>/planting.ics", sharing.calendar_file, name="garden-calendar"),
    path("<uuid:pk>/share/", sharing.share, name="garden-share"),
    path("save/<slug:slug>/", plants.save, name="save-plant"),
    path("plants/<uuid:pk>/", plants.edit, name="saved-plant"),
    path("plants/<uuid:pk>/delete/", plants.delete, name="saved-plant-delete"),
    path("plants/<uuid:pk>/seen/", plants.acknowledge, name="saved-plant-seen"),
    path("plants/<uuid:pk>/plant/", plants.add_planting, name="planting-new"),
    path("plantings/<uuid:pk>/", plants.edit_planting, name="planting"),
    path("plantings/<uuid:pk>/delete/", plants.delete_planting, name="planting-delete"),
    path("shared/<slug:token>/", sharing.shared, name="garden-shared"),
    path("stop-emails/<str:token>/", sharing.stop_emails, name="alerts-stop"),
]
