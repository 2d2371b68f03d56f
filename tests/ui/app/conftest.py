import pytest

from tests.commands import Export
from tests.visiting import Visit


@pytest.fixture(scope="session")
def demo(demo_path) -> Export:
    return Export(demo_path)


@pytest.fixture(scope="session")
def grounding(demo):
    """The ferry's running aground, as the JSON export has it."""
    return max(demo.events.values(), key=lambda event: event["sources"])


@pytest.fixture(scope="session")
def dispute(demo):
    return next(event for event in demo.events.values() if event["disputed"])


@pytest.fixture
def visit(monkeypatch, demo_db) -> Visit:
    return Visit(monkeypatch, demo_db)
