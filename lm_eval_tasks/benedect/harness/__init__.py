"""All that leans on lm-eval's insides. tests/harness/test_contract.py checks what it assumes.

A task finds the model that lm-eval is running (`invocation`), takes its own requests out of
lm-eval's hands (`interception`), and has the model's adapter answer them (`backends`). Each
attribute of someone else's that we replace goes through `attributes.replace_attributes`.

The import hook loads this file at every interpreter start, so it imports nothing.
"""
