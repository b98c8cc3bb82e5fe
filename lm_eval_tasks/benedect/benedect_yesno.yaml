task: benedect_yesno
class: !function lm_eval_tasks.benedect.harness.likelihood_tasks.YesNoTask
output_type: loglikelihood
test_split: test
num_fewshot: 0
doc_to_text: |-
  Question: Answer the following yes/no question.
  Is "{{number}}" in the following passage correct?
  "{{passage}}"
  Answer:
doc_to_target: "{{'no' if is_error else 'yes'}}"
process_results: !function lm_eval_tasks.benedect.metrics.process_yesno
metric_list:
  - metric: accuracy
    aggregation: !function lm_eval_tasks.benedect.metrics.mean
    higher_is_better: true
  - metric: accuracy_stderr
    aggregation: !function lm_eval_tasks.benedect.metrics.mean_stderr
    higher_is_better: false
  - metric: auroc
    aggregation: !function lm_eval_tasks.benedect.metrics.auroc
    higher_is_better: true
  - metric: auroc_stderr
    aggregation: !function lm_eval_tasks.benedect.metrics.auroc_stderr
    higher_is_better: false
