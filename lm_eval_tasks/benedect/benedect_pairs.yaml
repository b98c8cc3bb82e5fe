task: benedect_pairs
class: !function lm_eval_tasks.benedect.harness.likelihood_tasks.PairsTask
output_type: loglikelihood
test_split: test
num_fewshot: 0
# No prompt: the class asks for the likelihood of each twin.
doc_to_text: passage
doc_to_target: number
process_results: !function lm_eval_tasks.benedect.metrics.process_pairs
metric_list:
  - metric: accuracy
    aggregation: !function lm_eval_tasks.benedect.metrics.mean
    higher_is_better: true
  - metric: accuracy_stderr
    aggregation: !function lm_eval_tasks.benedect.metrics.mean_stderr
    higher_is_better: false
  - metric: margin
    aggregation: !function lm_eval_tasks.benedect.metrics.mean
    higher_is_better: true
  - metric: margin_stderr
    aggregation: !function lm_eval_tasks.benedect.metrics.mean_stderr
    higher_is_better: false
