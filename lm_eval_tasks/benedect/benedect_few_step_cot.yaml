# Written by scripts/generate_tasks.py.
task: benedect_few_step_cot
include: _few_shot.yaml
doc_to_text: |-
  Question: Answer the following yes/no question.
  Is "{{number}}" in the following passage an error?
  "{{passage}}"
  Answer: Let's think step by step.
doc_to_target: |-
  {% if reason is defined %}{{reason}} {% endif %}So the answer is {{'yes' if is_error else 'no'}}.
generation_kwargs:
  until:
  - "\nQuestion: Answer the following"
  max_gen_toks: 256
  do_sample: false
  temperature: 0.0
