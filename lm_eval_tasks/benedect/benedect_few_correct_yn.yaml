# Written by scripts/generate_tasks.py.
task: benedect_few_correct_yn
include: _few_shot.yaml
doc_to_text: |-
  Question: Be sure to answer "Yes" or "No" to the following question.
  Is "{{number}}" in the following passage correct?
  "{{passage}}"
  Answer:
doc_to_target: |-
  {{'no' if is_error else 'yes'}}
generation_kwargs:
  until:
  - "\nQuestion: Be sure to answer"
  max_gen_toks: 64
  do_sample: false
  temperature: 0.0
