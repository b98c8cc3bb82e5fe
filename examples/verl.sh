#!/usr/bin/env bash
# GRPO in verl, on one GPU. Needs benedect[verl] and verl's own extra for vLLM.
set -euo pipefail

benedect export train.parquet --task benedect_locate --size 20000 --seed 0 --layout verl
benedect export validation.parquet --task benedect_locate --size 400 --seed 1 --layout verl

# verl would allow only 512 tokens for a prompt and for a reply, and would log to W&B.
python -m verl.trainer.main_ppo \
  data.train_files=train.parquet data.val_files=validation.parquet \
  data.max_prompt_length=1024 data.max_response_length=2048 data.train_batch_size=256 \
  reward.custom_reward_function.path=pkg://benedect.adapters.verl \
  reward.reward_manager.source=importlib reward.reward_manager.name=RewardManager \
  reward.reward_manager.module.path=pkg://benedect.adapters.verl_manager \
  algorithm.adv_estimator=grpo \
  actor_rollout_ref.model.path=Qwen/Qwen2.5-1.5B-Instruct \
  actor_rollout_ref.actor.ppo_mini_batch_size=64 \
  actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu=4 \
  actor_rollout_ref.rollout.name=vllm actor_rollout_ref.rollout.n=8 \
  actor_rollout_ref.rollout.tensor_model_parallel_size=1 \
  actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu=4 \
  'trainer.logger=[console]' trainer.n_gpus_per_node=1 trainer.total_epochs=1 \
  trainer.save_freq=20 trainer.test_freq=20
