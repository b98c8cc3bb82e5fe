"""The adapter for `vllm`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from lm_eval.api.instance import Instance

from benedect_data.exceptions import BenedectError
from benedect_scoring.attempts import Attempt, Tokens
from lm_eval_tasks.benedect.harness.attempts import Request
from lm_eval_tasks.benedect.harness.attributes import replace_attributes
from lm_eval_tasks.benedect.harness.backends.arrivals import Arrivals
from lm_eval_tasks.benedect.harness.backends.base import Backend
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.invocation import Invocation


class VLLM(Backend):
    """lm-eval has it keep special tokens, and builds its sampling settings from the request alone.

    - Each attempt is sampled from its own seed.
    - We watch its engine's steps, since it returns nothing before the last answer of a call.
    """

    # Under data_parallel_size, each call starts the engines anew.
    _most_at_once = 4096
    shows_tokens = honours_seeds = True

    @property
    def seed(self) -> object:
        return self.lm.model_args.get("seed")

    def is_identifiable(self, invocation: Invocation) -> bool:
        return True

    def _settings(self) -> list[Mapping[str, Any]]:
        """Its weights are in other processes, so their files stand for them, and a LoRA's too."""
        lora = {"lora_path": getattr(self.lm.lora_request, "lora_path", None)}
        return [*super()._settings(), lora]

    def _generate(self, requests: list[Request], arrivals: Arrivals) -> None:
        # lm-eval sorts them, and shows their order only by converting each one's options.
        seeded = [r.with_options(**({"seed": r.seed} if r.seed else {})) for r in requests]
        by_options = {id(own.args[1]): r for own, r in zip(seeded, requests, strict=True)}
        own_convert, own_generate = self.lm.modify_gen_kwargs, self.lm._model_generate
        batch: list[Instance] = []

        def convert(options: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
            batch.append(by_options[id(options)])
            return own_convert(options, *args, **kwargs)

        def generate(*args: Any, **kwargs: Any) -> Any:
            with self._watching(batch, arrivals):
                outputs = own_generate(*args, **kwargs)
            for request, output in zip(batch, outputs, strict=True):
                arrivals.add(request, _reply_in(output))
            batch.clear()
            return outputs

        with replace_attributes(self.lm, modify_gen_kwargs=convert, _model_generate=generate):
            self.lm.generate_until(seeded, disable_tqdm=True)

    @contextmanager
    def _watching(self, batch: list[Instance], arrivals: Arrivals) -> Iterator[None]:
        model: Any = getattr(self.lm, "model", None)
        if (engine := getattr(model, "llm_engine", None)) is None:  # they are in Ray's workers
            yield
            return
        own_add, own_step, own_generate = engine.add_request, engine.step, model.generate
        by_id: dict[str, Instance] = {}
        seen: dict[str, int] = {}

        def add_request(request_id: str, prompt: Any, params: Any, *args: Any, **kw: Any) -> Any:
            by_id[request_id] = batch[len(by_id)]
            params.output_kind = type(params.output_kind).CUMULATIVE
            return own_add(request_id, prompt, params, *args, **kw)

        def step() -> Any:
            outputs = own_step()
            for output in outputs:
                if request := by_id.get(output.request_id):
                    count = len(output.outputs[0].token_ids)
                    arrivals.add_tokens(request, count - seen.get(output.request_id, 0))
                    seen[output.request_id] = count
                    if output.finished:
                        arrivals.add(request, _reply_in(output))
            return outputs

        def without_a_bar(*args: Any, **kwargs: Any) -> Any:
            return own_generate(*args, **kwargs | {"use_tqdm": False})

        watched = replace_attributes(engine, add_request=add_request, step=step)
        with watched, replace_attributes(model, generate=without_a_bar):
            yield


def _reply_in(output: Any) -> Reply:
    (completion,) = output.outputs
    tokens = Tokens(len(completion.token_ids), prompt=len(output.prompt_token_ids))
    if completion.finish_reason not in ("stop", "length", "repetition"):
        raise BenedectError(
            f"vLLM ended an answer with {completion.finish_reason!r}, so nothing is scored. See "
            "its log for the cause, and run the same command to go on."
        )
    is_whole = completion.finish_reason == "stop"
    return Reply(Attempt(completion.text, "stop" if is_whole else "length", tokens))
