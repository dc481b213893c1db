from django.urls import path

from debrief.discussion import views, wall

ROUND = "sessions/<int:session_id>/discussion/<int:number>/"

urlpatterns = [
    path("sessions/<int:session_id>/discussion/", views.remote, name="discussion"),
    path(ROUND, views.remote, name="discussion_round"),
    path(f"{ROUND}show/", views.show, name="discussion_show"),
    path(f"{ROUND}answers/<int:answer_id>/<int:revision>/", views.spotlight, name="spotlight"),
    path("sessions/<int:session_id>/progress/", wall.progress, name="debrief_progress"),
    path("projector/<slug:key>/slide/", views.slide, name="discussion_slide"),
]
