task: benedect_few
include: [_few_shot.yaml, _asks_error.yaml]
doc_to_text: |-
  Question: Answer the following yes/no question.
  Is "{{number}}" in the following passage an error?
  "{{passage}}"
  Answer:
generation_kwargs:
  until: ["\nQuestion: Answer the following"]
  max_gen_toks: 64
  do_sample: false
  temperature: 0.0
