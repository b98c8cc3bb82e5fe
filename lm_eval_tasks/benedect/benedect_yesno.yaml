# Written by scripts/generate_tasks.py.
task: benedect_yesno
class: !function lm_eval_tasks.benedect.harness.likelihood_task.LikelihoodTask
output_type: loglikelihood
kind: yesno
test_split: test
num_fewshot: 0
doc_to_text: |-
  Question: Answer the following yes/no question.
  Is "{{number}}" in the following passage correct?
  "{{passage}}"
  Answer:
doc_to_target: |-
  {{'no' if is_error else 'yes'}}
