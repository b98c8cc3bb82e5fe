task: benedect_few_yn
include: [_few_shot.yaml, _asks_error.yaml]
doc_to_text: |-
  Question: Be sure to answer "Yes" or "No" to the following question.
  Is "{{number}}" in the following passage an error?
  "{{passage}}"
  Answer:
generation_kwargs:
  until: ["\nQuestion: Be sure to answer"]
  max_gen_toks: 64
  do_sample: false
  temperature: 0.0
