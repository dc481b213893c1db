from django.urls import include, path

from facilitation.classes import list_views, member_views, views, visits

of_a_class = [
    path("", views.page, name="class"),
    path("settings/", views.configure, name="class_settings"),
    path("sessions/add/", views.take_in, name="add_to_class"),
    path("archive/", views.archive, name="archive_class"),
    path("delete/", views.delete, name="delete_class"),
    path("list/", list_views.class_list, name="class_list"),
    path("codes/", member_views.slips, name="personal_codes"),
    path("members/link/", member_views.place, name="link_to_class"),
    path("members/<int:member_id>/", member_views.member, name="class_member"),
    path("members/<int:member_id>/leave/", member_views.leave, name="leave_class"),
    path("members/<int:member_id>/erase/", member_views.erase, name="erase_from_class"),
]
urlpatterns = [
    path("classes/", views.classes, name="classes"),
    path("classes/<int:class_id>/", include(of_a_class)),
    path("me/", visits.my_lessons, name="my_lessons"),
    path("me/lessons/<int:student_id>/", visits.open_lesson, name="open_lesson"),
    path("me/leave/", visits.leave, name="leave_my_lessons"),
]
