from django.urls import path

from facilitation.classes import views

urlpatterns = [path("classes/<int:class_id>/", views.page, name="class")]
