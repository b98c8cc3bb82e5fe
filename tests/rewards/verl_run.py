"""Prints what "Wrong: none" earns on each row, by verl's own loaders. It starts no Ray cluster."""

import json
import sys

import hydra
import numpy as np
import torch
from support import smol_tokenizer
from verl import DataProto
from verl.trainer.ppo.reward import load_reward_manager
from verl.utils.dataset.rl_dataset import RLHFDataset

# What the template adds to the prompt, and the reply.
ROLLOUTS = {
    "plain": ("", "Wrong: none"),
    "after thinking": ("<think>\n", "Wrong: 5\n</think>Wrong: none"),
    "inside thinking": ("<think>\n", "Wrong: none"),
}

with hydra.initialize_config_module("verl.trainer.config", version_base=None):
    config = hydra.compose("ppo_trainer", sys.argv[1:])
tokenizer = smol_tokenizer()
tokenizer.add_special_tokens({"additional_special_tokens": ["<think>", "</think>"]})
manager = load_reward_manager(config, tokenizer)
rows = RLHFDataset(config.data.train_files, tokenizer, config.data)


def earned(row, opener, reply):
    prompt = tokenizer.apply_chat_template(
        row["raw_prompt"], add_generation_prompt=True, tokenize=False
    )
    assert "Which number is wrong" in prompt
    prompt, reply = map(tokenizer.encode, (prompt + opener, reply + tokenizer.eos_token))
    mask = [0] + [1] * len(prompt + reply) + [0]
    padded = {"prompts": [0, *prompt], "responses": [*reply, 0], "attention_mask": mask}
    data = DataProto.from_dict(
        {name: torch.tensor([ids]) for name, ids in padded.items()},
        {name: np.array([row[name]]) for name in ("data_source", "reward_model", "extra_info")},
    )
    return manager.loop.run_until_complete(manager.run_single(data))["reward_score"]


found = {
    name: sorted(earned(rows[at], *rollout) for at in range(len(rows)))
    for name, rollout in ROLLOUTS.items()
}
print(json.dumps(found))
