task: benedect_yesno
class: !function lm_eval_tasks.benedect.harness.likelihood_task.LikelihoodTask
kind: yesno
output_type: loglikelihood
test_split: test
num_fewshot: 0
doc_to_text: |-
  Question: Answer the following yes/no question.
  Is "{{number}}" in the following passage correct?
  "{{passage}}"
  Answer:
doc_to_target: "{{'no' if is_error else 'yes'}}"
