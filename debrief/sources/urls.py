from django.urls import path

from debrief.sources import picture_views, views

_PICTURE = "sources/own/<int:source_id>/<slug:digest>/"

urlpatterns = [
    path("sources/", views.library, name="sources"),
    path("sources/add/<slug:game_id>/", views.add_source, name="add_source"),
    path("sources/own/<int:source_id>/", views.edit_source, name="edit_source"),
    path(f"{_PICTURE}small.webp", picture_views.picture, {"size": "small"}, name="picture"),
    path(f"{_PICTURE}large.webp", picture_views.picture, {"size": "large"}, name="large_picture"),
    path("sessions/<int:session_id>/sources/", views.session_sources, name="session_sources"),
    path("sessions/<int:session_id>/sources/start/", views.start_reading, name="start_reading"),
]
