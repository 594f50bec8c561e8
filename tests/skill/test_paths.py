"""Which paths a skill may use."""

import re
from unittest import mock

from hypothesis import given
from hypothesis import strategies as st

from skillgit.skill import paths

PARTS = st.sampled_from(
    ["", ".", "..", ".git", "GIT~1", "c:", "a\\b", "a\n", "é", "a" * 256]
) | st.from_regex(r"[\w.-]{1,12}", fullmatch=True, alphabet=st.characters(codec="ascii"))


@given(st.lists(PARTS, min_size=1, max_size=4), st.sampled_from([1, 9]))
def test_the_shortcut_for_everyday_paths_hides_no_fault(parts, repeats):
    path = "/".join(parts * repeats)
    with mock.patch.object(paths, "_EVERYDAY", re.compile("(?!)")):
        in_full = paths.path_fault(path)
    assert paths.path_fault(path) == in_full
