"""Scores five models on benedect_pairs, for the table in docs/provable.md.

Usage: python benchmarks/provable_models.py OUT [MODEL...]; then `benedect report OUT`.
"""

import subprocess
import sys

MODELS = (
    "distilbert/distilgpt2",
    "openai-community/gpt2",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct",
)
PAIRS = 360

if __name__ == "__main__":
    for model in sys.argv[2:] or MODELS:
        options = (
            "--model hf-prefix --device cpu --batch_size 16 --tasks benedect_pairs "
            f"--metadata benedect_data=provable --limit {PAIRS} --log_samples "
            f"--model_args pretrained={model},dtype=float32"
        )
        command = [sys.executable, "-m", "lm_eval", *options.split(), "--output_path", sys.argv[1]]
        subprocess.run(command, check=True)
