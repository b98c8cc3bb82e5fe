#!/usr/bin/env bash
# The README's results, as a report and a leaderboard. A run that has finished is not repeated.
# Usage: scripts/leaderboard.sh OUT PAIRS
set -euo pipefail
out=$1/$2-pairs pairs=$2
# The two largest run in the precision of their weights, which is several times faster.
models=(
  "google/flan-t5-small,dtype=float32"
  "openai-community/gpt2,dtype=float32"
  "HuggingFaceTB/SmolLM2-135M-Instruct,dtype=float32"
  "HuggingFaceTB/SmolLM2-360M-Instruct,dtype=float32"
  "HuggingFaceTB/SmolLM2-1.7B-Instruct,dtype=bfloat16"
  "HuggingFaceTB/SmolLM3-3B,dtype=bfloat16"
)

mkdir -p "$out/submissions"
for model in "${models[@]}"; do
  for data in provable public-matched; do
    name=$(basename "${model%,*}")-$data
    run=$out/runs/$name
    if [ ! -d "$run" ]; then
      rm -rf "$run.partial"
      lm_eval --model hf-prefix --model_args "pretrained=$model" --device cpu --batch_size 16 \
        --tasks benedect_pairs --metadata "benedect_data=$data" --limit "$pairs" \
        --log_samples --output_path "$run.partial"
      mv "$run.partial" "$run"
    fi
    benedect submit "$run" --partial --out "$out/submissions/$name.json"
  done
done

benedect report "$out/runs" --out "$out/report"
benedect leaderboard "$out/submissions" --out "$out/site"
