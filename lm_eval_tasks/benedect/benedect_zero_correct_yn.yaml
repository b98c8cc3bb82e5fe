task: benedect_zero_correct_yn
include: [_zero_shot.yaml, _asks_correct.yaml]
doc_to_text: |-
  Question: Be sure to answer "Yes" or "No" to the following question.
  Is "{{number}}" in the following passage correct?
  "{{passage}}"
  Answer:
generation_kwargs:
  until: ["\nQuestion: Be sure to answer"]
  max_gen_toks: 128
  do_sample: false
  temperature: 0.0
