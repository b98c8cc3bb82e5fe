from unittest.mock import patch

import pytest


@pytest.fixture(scope="module")
def small_pages():
    """So that short prompts fill several pages, and a few rows do what many would."""
    with patch("benedect.prefix.pages.SIZE", 5), patch("benedect.prefix.step._MANY_ROWS", 3):
        yield
