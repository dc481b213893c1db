from django.urls import path

from debrief.marking import class_views, views

urlpatterns = [
    path("classes/<int:class_id>/gradebook/", class_views.gradebook, name="gradebook"),
    path("classes/<int:class_id>/reports/", class_views.class_reports, name="class_reports"),
    path(
        "classes/<int:class_id>/reports/<int:member_id>/",
        class_views.member_report,
        name="member_report",
    ),
    path("rubric/", views.edit_rubric, name="rubric"),
    path("rubric/comments/", views.keep_comment, name="keep_comment"),
    path("sessions/<int:session_id>/marking/", views.choose, name="marking"),
    path("sessions/<int:session_id>/marking/<int:round_id>/", views.mark, name="mark"),
    path(
        "sessions/<int:session_id>/marking/<int:round_id>/release/",
        views.release,
        name="release_marks",
    ),
]
