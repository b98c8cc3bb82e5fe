include: _base.yaml
tag: [benedect, benedect_zeroshot]
# Pinned, or --num_fewshot would draw labelled shots from the test set.
num_fewshot: 0
