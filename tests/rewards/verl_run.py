"""Prints what "Wrong: none" earns on each row, by verl's own loaders. It starts no Ray cluster."""

import json
import sys

import hydra
from support import smol_tokenizer
from verl.trainer.ppo.reward import get_custom_reward_fn
from verl.utils.dataset.rl_dataset import RLHFDataset

with hydra.initialize_config_module("verl.trainer.config", version_base=None):
    config = hydra.compose("ppo_trainer", sys.argv[1:])
reward = get_custom_reward_fn(config)
rows = RLHFDataset(config.data.train_files, smol_tokenizer(), config.data)
rewards = []
for row in map(rows.__getitem__, range(len(rows))):
    assert "Which number is wrong" in row["raw_prompt"][-1]["content"]
    given = {name: row[name] for name in ("data_source", "extra_info")}
    key = row["reward_model"]["ground_truth"]
    rewards.append(reward(solution_str="Wrong: none", ground_truth=key, **given))
print(json.dumps(rewards))
