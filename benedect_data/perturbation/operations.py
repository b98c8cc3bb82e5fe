"""The paper's 27 ways to make a number wrong (section 3.2.2), spelled as in its release."""

from benedect_data.text.numbers import to_float

SWAP = "swap"
_SIZES = ("1000", "100", "10", "1", "0.5", "0.1")
_FACTORS = (
    *("(-1)", "0", "0.001", "0.01", "0.1", "0.5", "0.7"),
    *("0.9", "1.1", "1.5", "2", "10", "100", "1000"),
)
OPERATIONS = (
    *(sign + size for sign in "+-" for size in _SIZES),
    *("*" + factor for factor in _FACTORS),
    SWAP,
)
# The release draws `swap` twice as often as each other operation.
WEIGHTED_OPERATIONS = (*OPERATIONS, SWAP)


def apply_arithmetic(number: str, operation: str) -> str:
    """The result in the release's format, float noise included: 400 * 1.1 gives `440.0`."""
    value = to_float(number)
    if operation.startswith("*"):
        result = value * float(operation[1:].strip("()"))
    else:
        result = value + float(operation)
    grouping = "," if "," in number else ""
    if result.is_integer():
        return format(int(result), grouping)
    return format(result, grouping + ".1f")
