"""The two examples and the fine-tuning experiment, with real steps on a tiny model."""

import runpy
from argparse import Namespace

import pytest
from support import ROOT, smol_tokenizer, tiny_model

import benedect

pytestmark = pytest.mark.slow

TASK = "benedect_zero_correct"
QUICK = {"use_cpu": True, "bf16": False, "report_to": "none", "logging_steps": 1}
VERDICTS = ("Yes", "No")


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """A model's folder. With a real vocabulary, its last layer would take most of the time."""
    pytest.importorskip("trl", reason="TRL needs Python 3.11")
    folder = tmp_path_factory.mktemp("start")
    texts = [row["prompt"][0]["content"] for row in benedect.training_rows(TASK, 20)]
    tokenizer = smol_tokenizer().train_new_from_iterator([*texts, *VERDICTS * 50], 1000)
    tokenizer.save_pretrained(folder)
    tiny_model(vocab_size=len(tokenizer), num_hidden_layers=1).save_pretrained(folder)
    return folder


def weights_in(folder):
    return (folder / "model.safetensors").read_bytes()


@pytest.fixture
def train(start, tmp_path, small):
    def run(example, rows, **settings):
        own = runpy.run_path(str(ROOT / "examples" / example))["train"]
        settings |= QUICK | {"output_dir": str(tmp_path), "learning_rate": 0.01}
        trainer = own(str(start), TASK, rows, str(small), 2, **settings)
        assert len(weights_in(tmp_path)) == len(weights_in(start))
        assert weights_in(tmp_path) != weights_in(start)
        assert len(logged(trainer, f"{TASK}/accuracy")) == 1
        return trainer

    return run


def logged(trainer, key):
    return [entry[key] for entry in trainer.state.log_history if key in entry]


def test_sft_learns_the_whole_solution_and_not_the_prompt(train):
    trainer = train("trl_sft.py", 4, per_device_train_batch_size=2)
    assert len(logged(trainer, "loss")) == 2
    labels = trainer.data_collator([trainer.train_dataset[0]])["labels"][0]
    taught = trainer.processing_class.decode(labels[labels >= 0], skip_special_tokens=True)
    assert taught.strip() == benedect.training_rows(TASK, 4)[0]["completion"][0]["content"]


def test_grpo_gets_rewards_that_differ(train, start):
    from transformers import AutoTokenizer

    # A random model is never right, so it may say only these.
    bias = [[AutoTokenizer.from_pretrained(start).encode(word), 50.0] for word in VERDICTS]
    sampling = {"max_completion_length": 1, "generation_kwargs": {"sequence_bias": bias}}
    rewards = logged(train("trl_grpo.py", 2, temperature=2.0, **sampling), "rewards/reward/mean")
    assert len(rewards) == 2
    assert all(0 < reward < 1 for reward in rewards)


def test_grpo_pays_nothing_inside_thinking_that_the_template_opened(start, tmp_path):
    from transformers import AutoTokenizer
    from trl import GRPOConfig, GRPOTrainer

    tokenizer = AutoTokenizer.from_pretrained(start)
    tokenizer.chat_template += "{% if enable_thinking %}<think>\n{% endif %}"
    bias = [[tokenizer.encode(word), 50.0] for word in VERDICTS]
    sampling = {"max_completion_length": 1, "generation_kwargs": {"sequence_bias": bias}}
    for thinks in (False, True):
        settings = QUICK | sampling | {"chat_template_kwargs": {"enable_thinking": thinks}}
        trainer = GRPOTrainer(
            str(start),
            benedect.reward,
            GRPOConfig(str(tmp_path), max_steps=1, temperature=2.0, **settings),
            benedect.training_rows(TASK, 2),
            processing_class=tokenizer,
        )
        trainer.train()
        assert (logged(trainer, "rewards/reward/mean") == [0]) == thinks


def test_the_experiment_resumes_to_the_same_weights(start, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    import fine_tuning

    def train(name, **length):
        recipe = {"steps": 3, "hours": None, "rows": 8, "batch_size": 2, "learning_rate": 0.01}
        recipe["bf16"] = False
        options = Namespace(out=tmp_path / name, model=str(start), seed=0, **recipe | length)
        fine_tuning.once(options.out / "model", fine_tuning.train, options)
        return weights_in(options.out / "model")

    def stop_after_saving(*arguments, **kwargs):
        on_save(*arguments, **kwargs)
        raise KeyboardInterrupt

    on_save, whole = fine_tuning.Clock.on_save, train("whole")
    with monkeypatch.context() as stopping:
        stopping.setattr(fine_tuning, "SECONDS_BETWEEN_SAVES", 0)
        stopping.setattr(fine_tuning.Clock, "on_save", stop_after_saving)
        for step in (1, 2):
            with pytest.raises(KeyboardInterrupt):
                train("stopped")
            assert [own.name for own in tmp_path.glob("stopped/*/c*")] == [f"checkpoint-{step}"]
    assert train("stopped") == whole != weights_in(start)
    train("timed", steps=None, hours=1e-9)
    assert '"global_step": 1,' in (tmp_path / "timed/model/trainer_state.json").read_text()
