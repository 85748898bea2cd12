import pytest

from tests.features.studio.corrections.editor import Editor, site_on


@pytest.fixture
def site(tmp_path, configured_url):
    """The site on each kind of database."""
    app = site_on(tmp_path, configured_url)
    yield app
    app.extensions["database"].engine.dispose()


@pytest.fixture
def mairi(app):
    return Editor(app).join()
