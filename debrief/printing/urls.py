from django.urls import path

from debrief.printing import views

urlpatterns = [
    path("sessions/<int:session_id>/print/", views.for_groups, name="print_for_groups"),
    path("sessions/<int:session_id>/take-home/", views.to_take_home, name="take_home"),
]
