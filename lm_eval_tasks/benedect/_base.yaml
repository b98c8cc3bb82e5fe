# Shared by the paper's 24 prompts. The class supplies the data, its signature and the version, and
# takes the filters and metrics from the kind.
class: !function lm_eval_tasks.benedect.harness.text_task.TextTask
kind: verdict
output_type: generate_until
test_split: test
