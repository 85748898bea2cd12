"""A database of the first release, on either engine, comes through every migration whole."""

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select

from tests.features.studio.corrections.editor import RULE, Editor, item_in, site_on
from tests.pupil import replay
from tests.released import SAMPLES
from tests.tones import saved, word
from webapp.features.learn.progress.restoring import back_up
from webapp.questions.learners import Learner
from webapp.questions.tables import LEARNERS
from webapp.storage import schema
from webapp.storage.database import Database, database_url

SAMPLE = SAMPLES / "format-1.sqlite3"
SAMPLE_TOKEN = "sample-learner-0000000000000000x"


def tables_of(connection):
    found = MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def fill_as_released(url, path=SAMPLE):
    """The sample's schema, made by the released migration, and then its rows."""
    sample, engine = (
        create_engine(f"sqlite:///file:{path}?immutable=1&uri=true"),
        create_engine(url),
    )
    with sample.connect() as source, engine.begin() as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(schema.MIGRATIONS))
        revision = source.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        command.upgrade(config, revision)
        targets = {table.name: table for table in tables_of(target)}
        for table in tables_of(source):
            rows = source.execute(select(table)).mappings().all()
            if rows:
                target.execute(targets[table.name].insert(), [dict(row) for row in rows])
    sample.dispose(), engine.dispose()


def test_the_released_sample_keeps_its_learner_and_takes_a_speaker(tmp_path, configured_url):
    fill_as_released(database_url(tmp_path, configured_url))
    site = site_on(tmp_path, configured_url)
    database, mairi = site.extensions["database"], Editor(site).join()
    mairi.correct(RULE, gd="Zo a.")
    assert item_in(site, RULE).fields["gd"] == "Zo a."
    assert mairi.upload("king", saved(word())).status_code == 303
    assert Learner(database, SAMPLE_TOKEN).knowledge().answers == 19
    database.engine.dispose()


def test_released_memories_are_still_what_their_reviews_add_up_to(tmp_path, configured_url):
    url = database_url(tmp_path, configured_url)
    fill_as_released(url, SAMPLES / "format-2.sqlite3")
    learner = Learner(Database(url), "")
    with learner.database.reading() as connection:
        hashes = connection.scalars(select(LEARNERS.c.token_hash)).all()
    answers = 0
    for learner.token_hash in hashes:
        known, reviews = learner.knowledge(), back_up(learner).reviews
        assert known.memories == replay(reviews)
        assert known.answers == len(reviews)
        answers += known.answers
    assert answers > 0
    learner.database.engine.dispose()
