from django.urls import path

from debrief.review import marks, search, views

urlpatterns = [
    path("search/", search.search, name="search"),
    path("sessions/<int:session_id>/highlight/", marks.highlight, name="highlight"),
    path("sessions/<int:session_id>/notes/<int:note_id>/", marks.delete_note, name="delete_note"),
    path("tables/<int:table_id>/transcript/", views.transcript, name="transcript"),
    path("tables/<int:table_id>/replay/", views.replay_table, name="replay"),
    path("tables/<int:table_id>/notes/", marks.note_table, name="note_table"),
    path("students/<int:student_id>/transcript/", views.student, name="student_transcript"),
    path("students/<int:student_id>/notes/", marks.note_student, name="note_student"),
]
