from small_models import without_collecting_garbage  # noqa: F401
