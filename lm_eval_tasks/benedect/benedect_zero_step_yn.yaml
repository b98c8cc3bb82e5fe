# Written by scripts/generate_tasks.py.
task: benedect_zero_step_yn
include: _zero_shot.yaml
doc_to_text: |-
  Question: Be sure to answer "Yes" or "No" to the following question.
  Is "{{number}}" in the following passage an error?
  "{{passage}}"
  Answer: Let's think step by step.
doc_to_target: |-
  {{'yes' if is_error else 'no'}}
generation_kwargs:
  until:
  - "\nQuestion: Be sure to answer"
  max_gen_toks: 512
  do_sample: false
  temperature: 0.0
