import os
import subprocess
import sys

import pytest
from django.core.management import call_command

from facilitation.rosters.command import print_names
from tests.facilitation.rosters.samples import CLASS, FILES


def test_the_command_prints_one_name_a_line_and_stores_nothing(tmp_path):
    env = os.environ | {"PEACETABLE_DATA_DIR": str(tmp_path / "data"), "LC_ALL": "C"}
    command = [sys.executable, "-m", "facilitation.site", "roster", str(FILES[0])]
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=True)
    assert tuple(done.stdout.splitlines()) == CLASS
    assert list(tmp_path.iterdir()) == []


def test_an_ambiguous_file_asks_for_a_column_and_takes_the_answer(tmp_path, capsys):
    path = tmp_path / "class.csv"
    path.write_text("Ruiz;Ana\nOtt;Ben")
    assert print_names(path) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert "  --column 2+1      Ana Ruiz, Ben Ott" in err.splitlines()
    assert print_names(path, "2+1") == 0
    assert capsys.readouterr().out == "Ana Ruiz\nBen Ott\n"


def test_a_column_can_be_chosen_by_its_heading(tmp_path, capsys):
    path = tmp_path / "class.csv"
    path.write_text("Name,Alias\nAna Ruiz,Fox\nBen Ott,Owl")
    assert print_names(path, "alias") == 0
    assert capsys.readouterr().out == "Fox\nOwl\n"


def test_a_missing_file_is_named(tmp_path, capsys):
    assert print_names(tmp_path / "none.csv") == 1
    assert capsys.readouterr().err == f"{tmp_path / 'none.csv'}: No such file or directory\n"


def test_an_assumed_encoding_is_named_and_another_can_be_given(tmp_path, capsys):
    path = tmp_path / "class.txt"
    path.write_bytes("Kovács Győző\nSzűcs Gergő".encode("cp1250"))
    assert print_names(path) == 0
    assert capsys.readouterr().err.startswith("Assumed the encoding cp125")
    with pytest.raises(SystemExit):
        call_command("roster", path, "--encoding", "windows-1250")
    assert capsys.readouterr() == ("Kovács Győző\nSzűcs Gergő\n", "")
    assert print_names(path, encoding="utf-8") == print_names(path, encoding="klingon") == 1
    assert capsys.readouterr().err.splitlines() == [
        f"{path}: The file is not written in the encoding utf-8.",
        f"{path}: There is no encoding called klingon. Try cp1252 or utf-8.",
    ]


def test_whoever_is_left_out_is_named_with_the_reason(tmp_path, capsys):
    path = tmp_path / "class.csv"
    path.write_text("Name,Status\nAna Ruiz,active\nCy Wu,left")
    assert print_names(path) == 0
    assert capsys.readouterr().err.splitlines() == [
        "Skipped line 1: a title or heading",
        "Skipped line 3: has left the class (Cy Wu, Status: left)",
    ]
