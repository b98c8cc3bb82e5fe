"""The task class of `benedect_suite`, which has each request built by its prompt's own task."""

from copy import deepcopy
from typing import Any

from lm_eval.api.instance import Instance

from benedect_scoring.kinds import rotation
from benedect_scoring.prompts import Doc
from lm_eval_tasks.benedect.harness.task_files import FOLDER, settings_in
from lm_eval_tasks.benedect.harness.templates import CompilingTask
from lm_eval_tasks.benedect.harness.text_task import TextTask


class _PromptTask(CompilingTask):
    """A task file as lm-eval reads it, on data that is already loaded, and with no scoring."""

    def __init__(self, name: str, dataset: Any) -> None:
        self.dataset = dataset
        settings = deepcopy(settings_in(FOLDER / f"{name}.yaml"))
        del settings["include"], settings["class"], settings["kind"]
        super().__init__(config={**settings, "metric_list": []})

    def download(self, *args: Any, **kwargs: Any) -> None:
        pass

    def fewshot_docs(self) -> Any:
        return self.fewshot_cfg.samples


class SuiteTask(TextTask):
    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config)
        # What remains is what a user has set for every prompt.
        options = self.config.generation_kwargs
        self.config.generation_kwargs = {
            k: v for k, v in options.items() if (k, v) != ("until", [])
        }

    def download(self, *args: Any, **kwargs: Any) -> None:
        super().download()
        self._by_prompt = {name: _PromptTask(name, self.dataset) for name in rotation.ORDER}

    def doc_to_text(self, doc: Doc, doc_to_text: Any = None) -> Any:
        return self._by_prompt[doc["prompt"]].doc_to_text(doc)

    def doc_to_target(self, doc: Doc, doc_to_target: Any = None) -> Any:
        return self._by_prompt[doc["prompt"]].doc_to_target(doc)

    def fewshot_context(self, doc: Doc, num_fewshot: int, **framing: Any) -> Any:
        task = self._by_prompt[doc["prompt"]]
        shots = min(num_fewshot, task.config.num_fewshot)
        return task.fewshot_context(doc=doc, num_fewshot=shots, **framing)

    def construct_requests(self, doc: Doc, ctx: Any, **kwargs: Any) -> Instance:
        request = self._by_prompt[doc["prompt"]].construct_requests(doc, ctx, **kwargs)
        request.args[1].update(deepcopy(self.config.generation_kwargs))
        return request
