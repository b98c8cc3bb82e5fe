task: benedect_suite
# For its shots, so that --num_fewshot applies to the prompts that have any.
include: _few_shot.yaml
tag: []
class: !function lm_eval_tasks.benedect.harness.suite_task.SuiteTask
kind: suite
# No prompt, budget or stop string of its own: each doc names the task file that has them.
doc_to_text: prompt
doc_to_target: prompt
generation_kwargs: {until: []}
