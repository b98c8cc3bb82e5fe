"""Scores five small models on both likelihood tasks, for the table in docs/training.md.

Usage: python benchmarks/likelihood_models.py OUT; then `benedect report OUT`.
"""

import subprocess
import sys
from pathlib import Path

import transformers

MODELS = [
    "distilbert/distilgpt2",
    "openai-community/gpt2",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "HuggingFaceTB/SmolLM2-360M-Instruct",
]
DOCS = 400


def save_random_model(folder: Path) -> str:
    transformers.set_seed(0)
    config = transformers.AutoConfig.from_pretrained(MODELS[0])
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(MODELS[0]).save_pretrained(folder)
    return str(folder)


if __name__ == "__main__":
    out = Path(sys.argv[1])
    for model in [save_random_model(out / "random-distilgpt2"), *MODELS]:
        options = (
            "--model hf-prefix --device cpu --batch_size 8 --tasks benedect_pairs,benedect_yesno "
            f"--metadata benedect_data=public-matched --limit {DOCS} --log_samples"
        )
        paths = ["--model_args", f"pretrained={model},dtype=float32", "--output_path", str(out)]
        subprocess.run([sys.executable, "-m", "lm_eval", *options.split(), *paths], check=True)
