import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup, escape

from webapp.web import templating

TEXT = st.text("&<>'\"aà’ \n") | st.text()


@given(TEXT | TEXT.map(Markup) | st.integers() | st.none() | st.lists(TEXT, max_size=2))
def test_a_value_is_printed_as_markupsafe_would_print_it(value):
    assert templating.escape(value) == escape(value)


@pytest.mark.parametrize(
    "source",
    [
        "<b>{{ name }}</b>",
        "{% macro bold(text) %}<b>{{ text }}</b>{% endmacro %}{{ bold(name) }}",
        "{% set bold %}<b>{{ name }}</b>{% endset %}{{ bold }}",
        "{{ '<b>'|safe ~ name ~ '</b>'|safe }}",
        "{{ '<b>'|safe + ''|e + name + '</b>'|safe }}",
    ],
)
def test_text_is_escaped_once_however_it_reaches_the_page(app, source):
    with app.test_request_context("/en/"):
        page = app.jinja_env.from_string(source).render(name="<i>'&\"")
    assert page == "<b>&lt;i&gt;&#39;&amp;&#34;</b>"
