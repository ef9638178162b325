import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pytest_terminal_summary(terminalreporter):
    """In the words of the other runners."""
    for report in terminalreporter.stats.get("skipped", []):
        need = report.longrepr[2].removeprefix("Skipped: ")
        terminalreporter.write_line(f"skipped {report.head_line}: it needs {need}")
