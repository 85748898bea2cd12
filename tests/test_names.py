"""A name has one meaning in the project."""

import re
from collections import defaultdict

from webapp.web.assets import PACKAGE

CLASS_OR_ALIAS = re.compile(
    r"^(?:class ([A-Z]\w*)|([A-Z][a-z]\w*)(?:: TypeAlias)? = (?!TypeVar))", re.MULTILINE
)


def test_no_two_classes_or_aliases_share_a_name():
    homes = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for names in CLASS_OR_ALIAS.findall(path.read_text("utf-8")):
            homes["".join(names)].append(path.relative_to(PACKAGE).as_posix())
    assert homes["Position"] == ["cards/position.py"] and homes["Card"] == ["cards/pack.py"]
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
