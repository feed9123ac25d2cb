import pytest

from grader.student.start import start


@pytest.fixture
def exercise_directory(tmp_path, monkeypatch):
    """A new copy of one_vs_all, outside the course. Its parent is the current directory."""
    monkeypatch.chdir(tmp_path)
    return tmp_path / start("one_vs_all").folder
