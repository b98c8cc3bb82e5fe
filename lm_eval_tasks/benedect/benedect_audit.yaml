# Written by scripts/generate_tasks.py.
task: benedect_audit
class: !function lm_eval_tasks.benedect.harness.text_task.TextTask
output_type: generate_until
kind: audit
test_split: test
num_fewshot: 0
doc_to_text: |-
  Question: Check the figures in the following document against each other. Any number of them may be wrong, or none. A figure that is rightly rounded is not wrong, nor is a total that misses by rounding alone. If several explanations fit, take the one that changes the fewest figures. If a mistake was carried into other figures, name only the one where it began.

  <document>
  {{passage}}
  </document>

  Which figures are wrong, if any, and what should they be? End your reply with these two lines, once for each wrong figure:
  Wrong: <the number as it is written>
  Should be: <the right number>
  If no figure is wrong, end with this line:
  Wrong: none
  Answer:
doc_to_target: |-
  {% for error in errors %}Wrong: {{error['number']}}
  Should be: {{error['original_number']}}{{'' if loop.last else '\n'}}{% else %}Wrong: none{% endfor %}
generation_kwargs:
  until:
  - "\nQuestion: Check the figures"
  max_gen_toks: 1024
  do_sample: false
  temperature: 0.0
