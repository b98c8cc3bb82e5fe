"""Training rows and their reward as a taskset of verifiers 0.4."""

from collections.abc import Iterator

import verifiers.v1 as vf

import benedect


class BenedectData(vf.TaskData):
    key: str


class BenedectTask(vf.Task[BenedectData]):
    @vf.reward  # type: ignore[untyped-decorator]
    async def right(self, trace: vf.Trace) -> float:
        return benedect.score(self.data.key, trace.last_reply).reward


class BenedectConfig(vf.TasksetConfig):
    # `task` is verifiers' own.
    task_name: str = "benedect_locate"
    size: int = 1000
    seed: int = 0


class BenedectTaskset(vf.Taskset[BenedectTask, BenedectConfig]):
    def load(self) -> Iterator[BenedectTask]:
        config = self.config
        for row in benedect.training_rows(config.task_name, config.size, seed=config.seed):
            yield BenedectTask(BenedectData(prompt=row["prompt"], key=row["key"]), config.task)
