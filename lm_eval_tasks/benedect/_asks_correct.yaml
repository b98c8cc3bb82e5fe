# "Yes" means correct.
doc_to_target: "{{'no' if is_error else 'yes'}}"
filter_list:
  - name: flexible
    filter:
      - function: custom
        filter_fn: !function lm_eval_tasks.benedect.filters.flexible_asks_correct
      - function: take_first
  - name: strict
    filter:
      - function: custom
        filter_fn: !function lm_eval_tasks.benedect.filters.strict_asks_correct
      - function: take_first
