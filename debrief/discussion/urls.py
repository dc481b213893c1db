from django.urls import path

from debrief.discussion import front, views, wall

ROUND = "sessions/<int:session_id>/discussion/<int:number>/"

urlpatterns = [
    path("sessions/<int:session_id>/discussion/", views.remote, name="discussion"),
    path(ROUND, views.remote, name="discussion_round"),
    path(f"{ROUND}show/", views.show, name="discussion_show"),
    path(f"{ROUND}answers/<int:answer_id>/<int:revision>/", views.spotlight, name="spotlight"),
    path(f"{ROUND}slides/", front.slides, name="class_slides"),
    path(f"{ROUND}slides/begin/", front.begin, name="begin_class_slides"),
    path(f"{ROUND}hands/", front.last_hands, name="last_hands"),
    path("sessions/<int:session_id>/hands/", front.first_hands, name="first_hands"),
    path("sessions/<int:session_id>/progress/", wall.progress, name="debrief_progress"),
    path("projector/<slug:key>/slide/", views.slide, name="discussion_slide"),
]
