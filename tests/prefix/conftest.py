from unittest.mock import patch

import pytest


@pytest.fixture(scope="module")
def small_pages():
    """So that short prompts fill several pages, and share some."""
    with patch("benedect.prefix.pages.SIZE", 5):
        yield
