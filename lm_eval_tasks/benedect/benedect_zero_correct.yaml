# Written by scripts/generate_tasks.py.
task: benedect_zero_correct
include: _zero_shot.yaml
doc_to_text: |-
  Question: Answer the following yes/no question.
  Is "{{number}}" in the following passage correct?
  "{{passage}}"
  Answer:
doc_to_target: |-
  {{'no' if is_error else 'yes'}}
generation_kwargs:
  until:
  - "\nQuestion: Answer the following"
  max_gen_toks: 128
  do_sample: false
  temperature: 0.0
