# "Yes" means error.
doc_to_target: "{{'yes' if is_error else 'no'}}"
filter_list:
  - name: flexible
    filter:
      - function: custom
        filter_fn: !function lm_eval_tasks.benedect.filters.flexible_asks_error
      - function: take_first
  - name: strict
    filter:
      - function: custom
        filter_fn: !function lm_eval_tasks.benedect.filters.strict_asks_error
      - function: take_first
