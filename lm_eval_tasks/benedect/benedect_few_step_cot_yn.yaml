# Written by scripts/generate_tasks.py.
task: benedect_few_step_cot_yn
include: _few_shot.yaml
doc_to_text: |-
  Question: Be sure to answer "Yes" or "No" to the following question.
  Is "{{number}}" in the following passage an error?
  "{{passage}}"
  Answer: Let's think step by step.
doc_to_target: |-
  {% if reason is defined %}{{reason}} {% endif %}So the answer is {{'yes' if is_error else 'no'}}.
generation_kwargs:
  until:
  - "\nQuestion: Be sure to answer"
  max_gen_toks: 256
  do_sample: false
  temperature: 0.0
