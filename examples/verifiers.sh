#!/usr/bin/env bash
# Rollouts and their rewards in verifiers, from a server on this machine. Needs benedect[verifiers].
set -euo pipefail

# Without the last two lines, vf-eval would use Prime Intellect's hosted models and sandboxes,
# give the model a shell, and upload the results.
vf-eval benedect-verifiers --env.taskset.task-name benedect_locate --env.taskset.size 100 \
  --model HuggingFaceTB/SmolLM2-135M-Instruct \
  --client.base-url http://127.0.0.1:8000/v1 --client.api-key-var LOCAL_API_KEY \
  --env.agent.harness.id null --env.agent.runtime.type subprocess --no-push
