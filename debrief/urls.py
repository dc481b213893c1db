from django.urls import include, path

from debrief.worksheet import worksheet

urlpatterns = [
    path("", include("debrief.discussion.urls")),
    path("", include("debrief.exports.urls")),
    path("", include("debrief.marking.urls")),
    path("", include("debrief.plans.urls")),
    path("", include("debrief.printing.urls")),
    path("", include("debrief.reflection.urls")),
    path("", include("debrief.review.urls")),
    path("", include("debrief.sources.urls")),
    path("", include("debrief.units.urls")),
    path("games/<slug:game_id>/worksheet/", worksheet, name="worksheet"),
]
