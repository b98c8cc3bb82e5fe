"""Trains a model on the reward, and scores it at each save. Needs benedect[trl].

It starts from what examples/trl_sft.py saved. A model that is never right gets no gradient.
"""

from typing import Any

from trl import GRPOConfig, GRPOTrainer

import benedect


def train(model: str, task: str, rows: int, data: str, limit: int, **settings: Any) -> GRPOTrainer:
    callback = benedect.BenedectCallback(
        tasks=task, data=data, limit=limit, apply_chat_template=True
    )
    trainer = GRPOTrainer(
        model,
        reward_funcs=benedect.reward,
        # TRL would stop each reply at 512 tokens, and one that is cut off earns 0.
        args=GRPOConfig(**{"max_completion_length": 2048, "num_train_epochs": 1} | settings),
        train_dataset=benedect.training_rows(task, rows, seed=1),
        callbacks=[callback],
    )
    trainer.train()
    trainer.save_model()
    return trainer


if __name__ == "__main__":
    model = "results/sft"
    train(model, "benedect_locate", 2000, data="provable", limit=240, output_dir="results/grpo")
