# Written by scripts/generate_tasks.py.
task: benedect_locate
class: !function lm_eval_tasks.benedect.harness.text_task.TextTask
output_type: generate_until
kind: locate
test_split: test
num_fewshot: 0
doc_to_text: |-
  Question: At most one number in the following passage is wrong, and there may be none. A figure that is rightly rounded is not wrong.
  "{{passage}}"
  Which number is wrong, if any, and what should it be? End your reply with these two lines:
  Wrong: <the number as it is written, or none>
  Should be: <the right number>
  Answer:
doc_to_target: |-
  Wrong: {{number if is_error else 'none'}}
  Should be: {{original_number if is_error else 'none'}}
generation_kwargs:
  until:
  - "\nQuestion: At most one"
  max_gen_toks: 512
  do_sample: false
  temperature: 0.0
