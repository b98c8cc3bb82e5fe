"""Prints how verifiers takes the arguments of vf-eval, and what "Wrong: none" earns on each row.

It makes no rollout, since even the null harness downloads a program's packages for that.
"""

import asyncio
import json
import sys
from bisect import insort
from itertools import product

import verifiers.v1 as vf
from pydantic_config import cli
from verifiers.v1.cli.resolve import narrow_config, with_positional_taskset
from verifiers.v1.configs.cli.eval import EvalConfig
from verifiers.v1.trace import ModelCall

sys.argv[1:] = with_positional_taskset(sys.argv[1:])
config = cli(narrow_config(EvalConfig, sys.argv[1:]))
agent, rewards = config.env.agent, {"stop": [], "length": []}
for task, reason in product(vf.load_taskset(config.env.taskset), rewards):
    assert "Which number is wrong" in task.data.prompt_text
    trace = vf.Trace(
        task=vf.TraceTask(type="BenedectTask", data=task.data),
        agent=vf.AgentInfo(config=agent),
        nodes=[vf.MessageNode(message=vf.AssistantMessage(content="Wrong: none"), sampled=True)],
        calls=[ModelCall(node=0, finish_reason=reason)],
    )
    asyncio.run(task.score(trace))
    insort(rewards[reason], trace.reward)
where = {"harness": agent.harness.id, "runtime": agent.runtime.type}
print(
    json.dumps({"push": config.push, "server": config.client.base_url, "rewards": rewards} | where)
)
