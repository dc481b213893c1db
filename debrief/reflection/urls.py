from django.urls import path

from debrief.reflection import beside, student_views, support, teacher_views, turns

urlpatterns = [
    path("debrief/", student_views.mine, name="my_debriefs"),
    path("debrief/save/", student_views.save, name="save_answer"),
    path("debrief/opinion/", student_views.first_opinion, name="first_opinion"),
    path("debrief/opinion/beside/", beside.statement, name="statement_beside"),
    path("debrief/reading-support/", support.own_reading_support, name="own_reading_support"),
    path(
        "sessions/<int:session_id>/reading-support/",
        support.reading_support,
        name="reading_support",
    ),
    path("debrief/<int:round_id>/", student_views.resume, name="debrief"),
    path("debrief/<int:round_id>/turn/", turns.cover, name="debrief_turn"),
    path("debrief/<int:round_id>/<slug:phase>/", student_views.reflect, name="debrief_phase"),
    path(
        "debrief/<int:round_id>/<slug:phase>/<str:key>/",
        student_views.reflect,
        name="debrief_phase",
    ),
    path("debrief/<int:round_id>/<slug:phase>/<str:key>/beside/", beside.page, name="page_beside"),
    path("sessions/<int:session_id>/prompts/", teacher_views.prompts, name="session_prompts"),
]
