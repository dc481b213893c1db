from django.urls import path

from debrief.units import catching_up, class_views, file_views, views

urlpatterns = [
    path("units/", views.units, name="units"),
    path("units/new/", views.edit, name="new_unit"),
    path("units/import/", file_views.take_in, name="import_unit"),
    path("units/<slug:key>/", views.unit, name="unit"),
    path("units/<slug:key>/edit/", views.edit, name="edit_unit"),
    path("units/<slug:key>/export/", file_views.export, name="export_unit"),
    path("classes/<int:class_id>/unit/", class_views.choose, name="choose_unit"),
    path("classes/<int:class_id>/teach/", class_views.teach, name="teach_class"),
    path(
        "classes/<int:class_id>/catch-up/<int:session_id>/",
        catching_up.offer,
        name="offer_catch_up",
    ),
    path("me/catch-up/<int:session_id>/", catching_up.begin, name="begin_catch_up"),
    path("catch-up/", catching_up.watch, name="catch_up"),
]
