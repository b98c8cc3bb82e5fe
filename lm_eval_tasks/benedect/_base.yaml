# Shared by the paper's 24 prompts. The class supplies the data, its signature and the version.
class: !function lm_eval_tasks.benedect.harness.verdict_task.VerdictTask
output_type: generate_until
test_split: test
process_results: !function lm_eval_tasks.benedect.metrics.process_results
# A metric named <m>_stderr, listed after <m>, fills lm-eval's ± column.
metric_list:
  - metric: accuracy
    aggregation: !function lm_eval_tasks.benedect.metrics.mean
    higher_is_better: true
  - metric: accuracy_stderr
    aggregation: !function lm_eval_tasks.benedect.metrics.mean_stderr
    higher_is_better: false
  - metric: detection_rate
    aggregation: !function lm_eval_tasks.benedect.metrics.mean
    higher_is_better: true
  - metric: detection_rate_stderr
    aggregation: !function lm_eval_tasks.benedect.metrics.mean_stderr
    higher_is_better: false
  - metric: false_alarm_rate
    aggregation: !function lm_eval_tasks.benedect.metrics.mean
    higher_is_better: false
  - metric: false_alarm_rate_stderr
    aggregation: !function lm_eval_tasks.benedect.metrics.mean_stderr
    higher_is_better: false
  - metric: generation_error
    aggregation: !function lm_eval_tasks.benedect.metrics.mean
    higher_is_better: false
  - metric: generation_error_stderr
    aggregation: !function lm_eval_tasks.benedect.metrics.mean_stderr
    higher_is_better: false
  - metric: pair_accuracy
    aggregation: !function lm_eval_tasks.benedect.metrics.pair_mean
    higher_is_better: true
  - metric: pair_accuracy_stderr
    aggregation: !function lm_eval_tasks.benedect.metrics.pair_mean_stderr
    higher_is_better: false
