# Shared by the paper's 24 prompts. The class supplies the data, its signature and the version, and
# takes the filters and metrics from kinds/verdict.py.
class: !function lm_eval_tasks.benedect.harness.text_task.TextTask
kind: verdict
output_type: generate_until
test_split: test
