#!/usr/bin/env bash
# The leaderboard and the main table of the README. A run that has finished is not repeated.
# Usage: scripts/leaderboard.sh OUT ROWS
set -euo pipefail
out=$1/$2-rows rows=$2
models=(
  google/flan-t5-small
  google/flan-t5-base
  HuggingFaceTB/SmolLM2-135M-Instruct
  HuggingFaceTB/SmolLM2-360M-Instruct
)
declare -A tasks=([provable]="benedect_suite,benedect_locate" [public]=benedect_suite)

for model in "${models[@]}"; do
  case $model in
    # T5 has relative positions, so it can read more than its nominal 512 tokens.
    *t5*) own=(--model_args "pretrained=$model,dtype=float32,max_length=4096" --batch_size 4) ;;
    *) own=(--model_args "pretrained=$model,dtype=float32" --batch_size 16 --apply_chat_template) ;;
  esac
  for data in provable public; do
    run=$out/runs/${model#*/}-$data
    if [ ! -d "$run" ]; then
      rm -rf "$run.partial"
      lm_eval --model hf-prefix --device cpu "${own[@]}" --tasks "${tasks[$data]}" --limit "$rows" \
        --metadata "benedect_data=$data" --log_samples --output_path "$run.partial"
      mv "$run.partial" "$run"
    fi
  done
done

mkdir -p "$out/submissions"
for run in "$out"/runs/*; do
  benedect submit "$run" --partial --out "$out/submissions/${run##*/}.json"
done
benedect report "$out/runs" --out "$out/report"
benedect leaderboard "$out/submissions" --out "$out/site"
