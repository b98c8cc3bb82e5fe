"""Fine-tunes a model on worked solutions, and scores it at each save. Needs benedect[trl]."""

from typing import Any

from trl import SFTConfig, SFTTrainer

import benedect


def train(model: str, task: str, rows: int, data: str, limit: int, **settings: Any) -> SFTTrainer:
    callback = benedect.BenedectCallback(
        tasks=task, data=data, limit=limit, apply_chat_template=True
    )
    trainer = SFTTrainer(
        model,
        # TRL would cut each row at 1,024 tokens, and the answer comes last.
        SFTConfig(max_length=None, num_train_epochs=1, **settings),
        train_dataset=benedect.training_rows(task, rows),
        callbacks=[callback],
    )
    trainer.train()
    trainer.save_model()
    return trainer


if __name__ == "__main__":
    model = "HuggingFaceTB/SmolLM2-135M-Instruct"
    train(model, "benedect_locate", 20_000, data="provable", limit=240, output_dir="results/sft")
