"""How far `hf` and `hf-prefix` stray from float32 in half precision and under autocast.

The reference is `hf` in float32. While decoding, both back ends are fed the reference's tokens, so
their logits stay comparable. Each figure is a root mean square error.
"""

import argparse

import torch
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM

from benedect.prefix import pages
from benedect.prefix.cache import PrefillCache, Slots
from benedect.prefix.cpu_linear import FastLinearLayers
from benedect.prefix.engine import PrefillRequest
from benedect.prefix.model import PrefixHFLM
from benedect_data.named import resolve

PRECISIONS = [
    {"dtype": "float16"},
    {"dtype": "bfloat16"},
    {"dtype": "float32", "mixed_precision_dtype": "float16"},
    {"dtype": "float32", "mixed_precision_dtype": "bfloat16"},
]
INSTRUCTION = "Read the passage below, and then say whether one of its numbers is wrong.\n\n"


def plain_logits(lm: HFLM, prompts: list, steps: int, forced: list | None = None) -> torch.Tensor:
    """[prompt, step, token], from `generate`. Step 0 is the prefill."""

    def generate(row: int):
        def allowed(_, tokens):
            return [forced[row][len(tokens) - len(prompts[row])]]

        tokens = torch.tensor([prompts[row]], device=lm.device)
        options = {"return_dict_in_generate": True, "output_logits": True, "eos_token_id": None}
        options["repetition_penalty"] = 1.0
        if forced:
            options["prefix_allowed_tokens_fn"] = allowed
        mask = torch.ones_like(tokens)
        output = lm._model_generate(
            tokens, None, [], attention_mask=mask, max_new_tokens=steps, **options
        )
        return torch.cat(output.logits)

    return torch.stack([generate(row) for row in range(len(prompts))])


def shared_logits(lm: PrefixHFLM, prompts: list, forced: list) -> torch.Tensor:
    longest = max(map(len, prompts)) + len(forced[0])
    slots = Slots(PrefillCache(longest), len(prompts) * pages.needed(longest))
    for prompt, names in zip(prompts, pages.names(prompts), strict=True):
        slots.add(len(prompt), names)
    requests = [PrefillRequest(prompt, 1, row) for row, prompt in enumerate(prompts)]
    with FastLinearLayers(lm.model):
        logits = [torch.cat(list(lm.engine.read(slots.prefill_cache, requests, 384, slots)))]
        logits += [lm.engine.step(slots, list(tokens)) for tokens in zip(*forced, strict=True)][:-1]
    return torch.stack(logits, dim=1).float()


def likelihoods(lm: HFLM, passages: list[str]) -> torch.Tensor:
    requests = [Instance("loglikelihood", {}, (INSTRUCTION, text), 0) for text in passages]
    return torch.tensor([total for total, _ in lm.loglikelihood(requests, disable_tqdm=True)])


def error(ours: torch.Tensor, reference: torch.Tensor) -> str:
    return f"{(ours - reference).square().mean().sqrt():.4f}"


def main(options: argparse.Namespace) -> None:
    def load(backend, **precision):
        return backend(options.model, device=options.device, softmax_dtype="float32", **precision)

    passages = [row["passage"][:160] for row in resolve("public").rows[: 2 * options.rows : 2]]
    exact = load(HFLM, dtype="float32")
    prompts = [exact.tok_encode(INSTRUCTION + passage) for passage in passages]
    reference = plain_logits(exact, prompts, options.steps)
    totals, forced = likelihoods(exact, passages), reference.argmax(-1).tolist()
    del exact
    for precision in PRECISIONS:
        for backend in (HFLM, PrefixHFLM):
            lm = load(backend, **precision)
            if backend is HFLM:
                logits = plain_logits(lm, prompts, options.steps, forced)
            else:
                logits = shared_logits(lm, prompts, forced)
            print(
                f"{precision} {backend.__name__}:",
                f"prefill {error(logits[:, 0], reference[:, 0])},",
                f"decoding {error(logits[:, 1:], reference[:, 1:])},",
                f"likelihood {error(likelihoods(lm, passages), totals)}",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--rows", type=int, default=8)
    parser.add_argument("--steps", type=int, default=5)
    main(parser.parse_args())
