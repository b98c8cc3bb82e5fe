"""verl's default reward manager, which also shows `compute_score` the prompt and special tokens."""

from typing import Any

import numpy as np
from verl import DataProto
from verl.experimental.reward_loop.reward_manager.naive import NaiveRewardManager

from benedect.adapters.rollouts import decoded
from benedect.adapters.verl import ROLLOUT


class RewardManager(NaiveRewardManager):
    async def run_single(self, data: DataProto) -> dict[str, Any]:
        data = data[-1:]
        row = data[0]
        prompt, reply = row.batch["prompts"], row.batch["responses"]
        is_text = row.batch["attention_mask"].bool()
        rollout = {
            "prompt": self.tokenizer.decode(prompt[is_text[: len(prompt)]].tolist()),
            "reply": decoded(self.tokenizer, reply[is_text[-len(reply) :]].tolist()),
        }
        # A copy, since the rollouts of one row share theirs and are scored at the same time.
        extra_info = {**(row.non_tensor_batch.get("extra_info") or {}), ROLLOUT: rollout}
        data.non_tensor_batch["extra_info"] = np.array([extra_info], dtype=object)
        return await super().run_single(data)
