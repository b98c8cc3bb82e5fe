import pytest
from support import read_output, run
from two_ranks import launch

from benedect.prefix.model import PrefixHFLM

MODEL = "google/flan-t5-small"


@pytest.mark.slow
def test_two_ranks_take_half_each_and_score_as_one(small, tmp_path):
    tasks = ["benedect_zero_correct", "benedect_pairs", "benedect_yesno"]
    launch(
        *("-m", "lm_eval", "--model", "hf-prefix", "--model_args", f"pretrained={MODEL}"),
        *("--tasks", ",".join(tasks), "--metadata", f"benedect_data={small}", "--limit", 21),
        *("--device", "cpu", "--batch_size", 4, "--log_samples", "--output_path", tmp_path),
    )
    results, samples = read_output(tmp_path)
    alone = run(PrefixHFLM(MODEL, device="cpu", batch_size=4), tasks, small, limit=21)["results"]
    for task in tasks:
        # Samples are gathered rank by rank.
        assert [s["doc_id"] for s in samples[task]] == [*range(0, 21, 2), *range(1, 21, 2)]
        assert results["results"][task] == pytest.approx(alone[task], abs=1e-4)
