# Written by scripts/generate_tasks.py.
task: benedect_pairs
class: !function lm_eval_tasks.benedect.harness.likelihood_task.LikelihoodTask
output_type: loglikelihood
kind: pairs
test_split: test
num_fewshot: 0
doc_to_text: passage
doc_to_target: number
