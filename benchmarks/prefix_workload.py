"""Random models, a tokenizer and the tasks' requests, all made without a network."""

import json
from functools import cache

import tokenizers
import torch
import transformers
from lm_eval.api.instance import Instance
from lm_eval.api.model import LM

from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of
from benedect_scoring.paper_prompts import PROMPT_TASKS
from lm_eval_tasks.benedect.harness.tracking import TrackedPrompt

_SIZES = ("vocab_size", "hidden_size", "intermediate_size", "num_hidden_layers")
_HEADS = ("num_attention_heads", "num_key_value_heads", "head_dim")
# With every expert at work, rounding cannot change the choice among them.
_EXPERTS = {"num_local_experts": 4, "num_experts_per_tok": 4}
# Llama 3.2 1B and Gemma 3 1B. Gemma 2 2B and GPT-OSS 20B are cut to a few layers.
MODELS = {
    "llama": ((128256, 2048, 8192, 16, 32, 8, 64), {}),
    "gemma3_text": ((262144, 1152, 6912, 26, 4, 1, 256), {"sliding_window": 512}),
    "gemma2": ((256000, 2304, 9216, 6, 8, 4, 256), {"sliding_window": 4096}),
    "gpt_oss": ((201088, 2880, 2880, 4, 64, 8, 64), {"sliding_window": 128, **_EXPERTS}),
}
SMALL = (4096, 32, 64, 2, 4, 2, 8)


def random_model(
    kind: str, small: bool, device: str, dtype: torch.dtype = torch.float32
) -> transformers.PreTrainedModel:
    """In every dtype, the weights are the same ones, rounded."""
    shape, settings = MODELS[kind]
    sizes = dict(zip(_SIZES + _HEADS, SMALL if small else shape, strict=True))
    config = transformers.AutoConfig.for_model(
        kind,
        **sizes,
        **settings,
        **dict.fromkeys(("bos_token_id", "eos_token_id", "pad_token_id"), 0),
        initializer_range=sizes["hidden_size"] ** -0.5,
        # With tied weights, a random model only repeats its last token.
        tie_word_embeddings=False,
        max_position_embeddings=131072,
    )
    transformers.set_seed(0)
    with torch.device(device):
        model = transformers.AutoModelForCausalLM.from_config(config)
    # As after loading a checkpoint, the rotary frequencies stay in float32.
    for parameter in model.parameters():
        parameter.data = parameter.data.to(dtype)
    return model.eval()


@cache
def tokenizer(vocabulary: int) -> transformers.PreTrainedTokenizerFast:
    """Trained on the public text, and filled up so that every token of the model has a text."""
    rows = resolve("public").rows
    texts = [row["passage"] for row in rows[:2000:2]]
    texts += [kind_of(task).prompt.text(rows[0]) for task in PROMPT_TASKS]
    trained = tokenizers.ByteLevelBPETokenizer()
    trained.train_from_iterator(
        texts, min(vocabulary, 8192), show_progress=False, special_tokens=["<end>"]
    )
    description = json.loads(trained.to_str())
    words = description["model"]["vocab"]
    words |= {f"<{token}>": token for token in range(len(words), vocabulary)}
    filled = tokenizers.Tokenizer.from_str(json.dumps(description))
    return transformers.PreTrainedTokenizerFast(tokenizer_object=filled, eos_token="<end>")


def requests(job: str, count: int, new_tokens: int) -> list[Instance]:
    """`job` is a prompt such as `few_correct`, `mixed` for all 24 in rotation, `sampled` for four
    attempts at each row of `few_correct`, or `pairs`."""
    if job == "sampled":
        rows = requests("few_correct", -(-count // 4), new_tokens)
        return [_attempt(*rows[seed // 4].args, seed) for seed in range(count)]
    if job == "pairs":
        kind = kind_of("benedect_pairs")
        docs = kind.docs(resolve("public-matched"))[: count // 2]
        twins = [twin for doc in docs for twin in kind.requests(doc, str, chat=False)]
        return [Instance("loglikelihood", {}, twin, 0) for twin in twins]
    tasks = PROMPT_TASKS if job == "mixed" else [f"benedect_{job}"]
    made = []
    for index, row in enumerate(resolve("public").rows[:count]):
        prompt = kind_of(tasks[index // 2 % len(tasks)]).prompt
        # A random model never stops by itself, so the budget stands for an answer's length.
        options = {**prompt.generation, "max_gen_toks": new_tokens}
        made.append(Instance("generate_until", {}, (prompt.text(row), options), 0))
    return made


def _attempt(text: str, options: dict, seed: int) -> Instance:
    prompt = TrackedPrompt(text)
    prompt.seed, prompt.on_tokens, prompt.on_attempt = seed, lambda _: None, lambda _: None
    sampling = {"do_sample": True, "temperature": 0.6, "top_p": 0.95, "repetition_penalty": 1.1}
    return Instance("generate_until", {}, (prompt, options | sampling), 0)


def answer(lm: LM, asked: list[Instance]) -> list:
    return getattr(lm, asked[0].request_type)(asked, disable_tqdm=True)
