"""What the slices of each filter mean, in a sentence for a reader who has not met them."""

MEANINGS = {
    "prompt": (
        "The wording of the question: zero has no worked examples, few has some, and cot has some "
        "with their reasoning. correct asks whether the number is right and not whether it is "
        "wrong, step asks to think step by step, and yn asks for yes or no."
    ),
    "domain": "The subject or the source of the text.",
    "family": "The kind of arithmetic that shows the error, such as a sum or a rate.",
    "relation": "The rule of arithmetic that the wrong number breaks.",
    "error_size": "How far the wrong number lies from the right one.",
    "distance": "The words from the first to the last of the numbers that show the error.",
    "steps": "How many calculations it takes to show the error.",
    "seen": "Whether benedect's training rows have the rule that the error breaks.",
    "operation": "How the right number was changed.",
    "human_class": "The paper's kinds of error, as people labelled them.",
    "rule_class": "The paper's kinds of error, as simple rules label them.",
    "giveaway": (
        "A passage and its twin are given away if a guesser that sees only the number gets both "
        "right. On the rest, it does not."
    ),
    "size": "The figures in the document, rounded to a power of two.",
    "kind": "How the figure was made wrong.",
    "error_count": "How many figures in the document are wrong.",
}
