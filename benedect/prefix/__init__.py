"""`--model hf-prefix`: lm-eval's `hf` back end, computing each shared prefix once."""
