"""Training rows and their reward as a taskset of verifiers 0.4."""

from collections.abc import Iterator

import verifiers.v1 as vf

import benedect


class BenedectData(vf.TaskData):
    key: str


class BenedectTask(vf.Task[BenedectData]):
    @vf.reward  # type: ignore[untyped-decorator]
    async def right(self, trace: vf.Trace) -> float:
        # A server that parses no thinking gives what was cut off inside it as the reply.
        reasons = [call.finish_reason for call in trace.calls if call.error is None]
        if reasons[-1:] == ["length"]:
            return 0.0
        return benedect.score(self.data.key, trace.last_reply).reward


class BenedectConfig(vf.TasksetConfig):
    # `task` is verifiers' own.
    task_name: str = "benedect_locate"
    size: int = 1000
    seed: int = 0
    words: int | None = None
    steps: int | None = None
    error_size: str | None = None
    figures: int | str | None = None


class BenedectTaskset(vf.Taskset[BenedectTask, BenedectConfig]):
    def load(self) -> Iterator[BenedectTask]:
        config = self.config
        dials = config.model_dump(include={"seed", "words", "steps", "error_size", "figures"})
        for row in benedect.training_rows(config.task_name, config.size, **dials):
            yield BenedectTask(BenedectData(prompt=row["prompt"], key=row["key"]), config.task)
