task: benedect_pairs
class: !function lm_eval_tasks.benedect.harness.likelihood_task.LikelihoodTask
kind: pairs
output_type: loglikelihood
test_split: test
num_fewshot: 0
# No prompt: its kind asks for the likelihood of each twin.
doc_to_text: passage
doc_to_target: number
