from django.urls import path

from debrief.plans import views

urlpatterns = [
    path("plans/", views.plans, name="plans"),
    path("plans/<slug:key>/", views.plan, name="plan"),
    path("plans/<slug:key>/edit/", views.edit, name="edit_plan"),
    path("plans/<slug:key>/teach/", views.teach, name="teach_plan"),
    path("sessions/<int:session_id>/plan/", views.session_plan, name="session_plan"),
]
