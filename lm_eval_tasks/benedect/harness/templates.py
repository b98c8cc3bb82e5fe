"""Compiling each template once. lm-eval compiles it at every use, 22 times for a few-shot row."""

from functools import lru_cache
from typing import Any

import jinja2
from lm_eval import utils
from lm_eval.api.task import ConfigurableTask

from benedect_scoring.prompts import Doc


class CompilingTask(ConfigurableTask):
    """Whatever is more than a template that gives text is left to lm-eval."""

    def doc_to_text(self, doc: Doc, doc_to_text: Any = None) -> Any:
        text = self._filled(self.config.doc_to_text if doc_to_text is None else doc_to_text, doc)
        return super().doc_to_text(doc, doc_to_text) if text is None else text

    def doc_to_target(self, doc: Doc, doc_to_target: Any = None) -> Any:
        source = self.config.doc_to_target if doc_to_target is None else doc_to_target
        text = self._filled(source, doc)
        if text is None or text.startswith("["):  # which lm-eval may read as a list
            return super().doc_to_target(doc, doc_to_target)
        return text

    def _filled(self, source: object, doc: Doc) -> str | None:
        is_template = isinstance(source, str) and source not in self.features
        if not is_template or self.prompt is not None or self.config.doc_to_choice is not None:
            return None
        return _compiled(source).render(doc)


@lru_cache(maxsize=256)
def _compiled(source: str) -> jinja2.Template:
    return utils.env.from_string(source)
