from django.contrib.auth.views import LogoutView
from django.urls import path

from facilitation.accounts import admin_pages, entry, own, stopping
from facilitation.guards.access import in_teachers_language

urlpatterns = [
    path("sign-in/", entry.SignIn.as_view(), name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("welcome/<int:teacher_id>/<token>/", entry.welcome, name="welcome"),
    path("language/", own.set_language, name="set_language"),
    path("account/", own.account, name="account"),
    path("account/backup/", admin_pages.download_backup, name="download_backup"),
    path("stop/", stopping.stop, name="stop_server"),
    path("colleagues/", admin_pages.colleagues, name="colleagues"),
    path("colleagues/<int:teacher_id>/", admin_pages.colleague, name="colleague"),
    path("colleagues/<int:teacher_id>/reset/", admin_pages.reset_colleague, name="reset_colleague"),
    path(
        "colleagues/<int:teacher_id>/remove/", admin_pages.remove_colleague, name="remove_colleague"
    ),
]
for page in urlpatterns:
    page.callback = in_teachers_language(page.callback)
