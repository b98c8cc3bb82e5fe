#!/usr/bin/env bash
# The paper's open models on its 24 prompts. Needs a GPU, `.[hf,vllm]` and access to the gated models.
# Finished models are skipped, so it can be started again. Arguments are passed on to lm_eval.
set -euo pipefail

out=${OUT:-results/paper}
data=${BENEDECT_DATA:-official}
chat_models=${CHAT_MODELS-meta-llama/Meta-Llama-3-8B-Instruct mistralai/Mistral-7B-Instruct-v0.3 mistralai/Mathstral-7B-v0.1}
seq2seq_models=${SEQ2SEQ_MODELS-google/flan-t5-xl bigscience/T0_3B}

score() {
  local model=$1
  shift
  compgen -G "$out/${model//\//__}/results_*.json" >/dev/null && return
  lm_eval --tasks benedect --metadata "benedect_data=$data" --log_samples --output_path "$out" "$@"
}

benedect stats "$data"
for model in $chat_models; do
  score "$model" --model vllm --model_args "pretrained=$model,max_model_len=8192" \
    --apply_chat_template --batch_size auto "$@"
done
# T5 has relative positions, so it can read more than its nominal 512 tokens.
for model in $seq2seq_models; do
  score "$model" --model hf-prefix --model_args "pretrained=$model,max_length=4096" \
    --batch_size 8 "$@"
done
benedect report "$out" --out "$out/report"
