"""All that leans on lm-eval's insides. tests/harness/test_contract.py checks what it assumes.

The import hook loads this file at every interpreter start, so it imports nothing.
"""
