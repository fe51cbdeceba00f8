"""Fine-tunes a model on batches of rows, for `hardneg train` and `hardneg eval` alike."""

import time
from collections.abc import Sequence
from inspect import getfile
from pathlib import Path
from typing import TypeVar

import torch
from filelock import FileLock
from torch.nn.functional import cross_entropy, normalize

from hardneg.errors import UserError
from hardneg.evaluation.models import Model, Retriever
from hardneg.evaluation.optimizer import optimizers
from hardneg.evaluation.plan import Batches, Row, digest, progress
from hardneg.files import atomic_path, clear_scratch

Trained = TypeVar("Trained", bound=Model)

# The rate that suits MiniLM over 48 steps. Wider models and longer runs need a lower one.
RATE, RATE_WIDTH, RATE_STEPS = 6e-4, 384, 48
STATIC_RATE = 0.05  # for a model that is only a table of word vectors
WARM_UP = 0.1
# What a cosine is multiplied by: sentence-transformers' default, and FlagEmbedding's.
SCALE, CLOSE_SCALE = 20.0, 50.0
CHECKPOINT_SECONDS = 60.0


def default_rate(model: Model, steps: int) -> float:
    if model.network.transformers_model is None:
        return STATIC_RATE
    width = getattr(model.network.transformers_model.config, "hidden_size", RATE_WIDTH)
    rate = RATE * min(1, RATE_WIDTH / width) * min(1, RATE_STEPS / steps) ** (1 / 3)
    return float(f"{rate:.1g}")


def fine_tune(base: Trained, batches: Batches, rate: float | None = None) -> Trained:
    """A copy of `base` that has seen each batch once, in order.

    It is kept under a name made from its inputs and this code. A call with the same ones finds it,
    or goes on from the last checkpoint.
    """
    rate = rate or default_rate(base, len(batches))
    code = [Path(getfile(part)).read_text("utf-8") for part in (fine_tune, optimizers)]
    name = digest(base.identity, batches, rate, code)
    folder = base.kept / "models" / name
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        clear_scratch(folder, is_deep=False)
        if not (folder / "model").exists():
            model = base.load(base.name)
            _train(model, batches, rate, folder / "checkpoint.pt")
            with atomic_path(folder / "model") as target:
                model.save(target)
        for checkpoint in folder.glob("checkpoint.*"):
            checkpoint.unlink()
    return base.load(str(folder / "model"))


def _train(model: Model, batches: Batches, rate: float, checkpoint: Path) -> None:
    network, steps, full_size = model.network, len(batches), max(map(len, batches))
    steppers = optimizers(network, rate)
    done = 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint, map_location="cpu")
        network.load_state_dict(weights)
        for stepper, state in zip(steppers, moments, strict=True):
            stepper.load_state_dict(state)
    resumed = f", from step {done + 1:,}" if done else ""
    print(f"Training on {sum(map(len, batches)):,} rows in {steps:,} steps{resumed}.", flush=True)
    warm_up, due = max(1, int(WARM_UP * steps)), time.monotonic() + CHECKPOINT_SECONDS
    bar = progress("Training", "step", range(done, steps))
    for step in bar:
        loss = summed_loss(model, batches[step])
        (loss / full_size).backward()
        if not torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0).isfinite():
            raise UserError(f"Training diverged at step {step + 1}. Lower --learning-rate.")
        share = min((step + 1) / warm_up, (steps - step) / max(1, steps - warm_up))
        for stepper in steppers:
            stepper.param_groups[0]["lr"] = stepper.defaults["lr"] * min(1, share)
            stepper.step()
        network.zero_grad()
        bar.set_postfix(loss=f"{loss.item() / len(batches[step]):.2f}", refresh=False)
        if (now := time.monotonic()) >= due:
            partial = checkpoint.with_suffix(".partial")
            moments = [stepper.state_dict() for stepper in steppers]
            torch.save([step + 1, network.state_dict(), moments], partial)
            partial.replace(checkpoint)
            # Saving takes a twentieth of the time at most, however large the model.
            due = now + max(CHECKPOINT_SECONDS, 20 * (time.monotonic() - now))


def summed_loss(model: Model, batch: Sequence[Row]) -> torch.Tensor:
    """The cross-entropy of each positive among its rivals, which for a reranker are its row's."""
    if isinstance(model, Retriever):
        return _in_batch_loss(model, batch)
    pairs = [(row.query, text) for row in batch for text in (row.positive, *row.negatives)]
    lists = model.forward(pairs).flatten().split([1 + len(row.negatives) for row in batch])
    return -torch.stack([scores.log_softmax(dim=0)[0] for scores in lists]).sum()


def _in_batch_loss(model: Retriever, batch: Sequence[Row]) -> torch.Tensor:
    """As MultipleNegativesRankingLoss, but rows may differ in length, a text counts once, and a
    row's collisions are not its rivals.
    """
    texts = list(dict.fromkeys(text for row in batch for text in (row.positive, *row.negatives)))
    queries = normalize(model.forward([row.query for row in batch], "query"))
    documents = normalize(model.forward(texts, "document"))
    answers = torch.tensor([texts.index(row.positive) for row in batch], device=queries.device)
    scale = CLOSE_SCALE if model.has_close_embeddings else SCALE
    collides = [[text in row.collisions for text in texts] for row in batch]
    scores = scale * queries @ documents.T
    scores = scores.masked_fill(torch.tensor(collides, device=scores.device), -torch.inf)
    return cross_entropy(scores, answers, reduction="sum")
