import pytest

from hahn_ref.suite.gherkin import read_feature


@pytest.fixture
def read(tmp_path):
    """Reads a feature file with this content."""

    def cases_in(content):
        path = tmp_path / "mine.feature"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_feature(path)

    return cases_in
