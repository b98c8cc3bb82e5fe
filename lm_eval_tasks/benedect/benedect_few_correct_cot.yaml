# Written by scripts/generate_tasks.py.
task: benedect_few_correct_cot
include: _few_shot.yaml
doc_to_text: |-
  Question: Answer the following yes/no question.
  Is "{{number}}" in the following passage correct?
  "{{passage}}"
  Answer:
doc_to_target: |-
  {% if reason is defined %}{{reason}} {% endif %}So the answer is {{'no' if is_error else 'yes'}}.
generation_kwargs:
  until:
  - "\nQuestion: Answer the following"
  max_gen_toks: 256
  do_sample: false
  temperature: 0.0
