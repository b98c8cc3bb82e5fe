"""The accuracy that a run foresees for smaller budgets, beside real runs at those budgets.

python benchmarks/budget_curve.py RESULTS RESULTS_AT_A_SMALLER_BUDGET...
"""

import sys
from pathlib import Path

from benedect.analysis.logs import read_logs
from benedect.analysis.runs import measure
from benedect_scoring.budgets import within

if __name__ == "__main__":
    whole, *smaller = (read_logs([Path(path)]).runs[0] for path in sys.argv[1:])
    metric, by_id = whole.kind.headline, {answer.id: answer for answer in whole.answers}
    for real in smaller:
        budget = int(str(real.record.generation["max_gen_toks"]))
        foreseen = [within(by_id[answer.id], budget) for answer in real.answers]
        expected, found = measure(metric, foreseen).value, real.headline.value
        print(
            f"{budget} tokens, {len(foreseen)} rows:",
            f"foreseen {metric.with_unit(expected)}, real {metric.with_unit(found)}",
        )
