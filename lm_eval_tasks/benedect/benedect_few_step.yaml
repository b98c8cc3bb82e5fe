# Written by scripts/generate_tasks.py.
task: benedect_few_step
include: _few_shot.yaml
doc_to_text: |-
  Question: Answer the following yes/no question.
  Is "{{number}}" in the following passage an error?
  "{{passage}}"
  Answer: Let's think step by step.
doc_to_target: |-
  {{'yes' if is_error else 'no'}}
generation_kwargs:
  until:
  - "\nQuestion: Answer the following"
  max_gen_toks: 512
  do_sample: false
  temperature: 0.0
