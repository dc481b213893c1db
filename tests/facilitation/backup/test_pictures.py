"""A teacher's pictures are in every backup, whichever database they are kept in."""

from PIL import Image

from tests.debrief.sources.test_pictures import WORDS, encoded
from tests.devices import Teacher
from tests.server import Server

PICTURES = "SELECT alt, small, large FROM debrief_picture"


def test_a_picture_goes_from_sqlite_to_postgresql_and_back(server, database_url, tmp_path):
    teacher = Teacher(server)
    teacher.http.post(
        f"{server.url}/sources/add/amoc/",
        data=WORDS,
        files={"upload": encoded(Image.effect_noise((1000, 800), 60))},
        headers={"X-CSRFToken": teacher.http.cookies["csrftoken"]},
    )
    [picture] = server.query(PICTURES)
    server.run("backup", tmp_path / "classroom")
    school, home = Server(DATABASE_URL=database_url), Server()
    try:
        school.run("restore", tmp_path / "classroom")
        assert school.query(PICTURES) == [picture]
        school.run("backup", tmp_path / "school")
        home.run("restore", tmp_path / "school")
        assert home.query(PICTURES) == [picture]
    finally:
        school.__exit__()
        home.__exit__()
