"""Runs a network as cheaply as the hardware at hand allows, without changing what it computes."""

from collections.abc import Iterator
from typing import Any

import torch
from sentence_transformers.util import batch_to_device
from torch.utils.checkpoint import checkpoint

from hardneg.machine import machine

# The tokens that are run at a time. On a CPU, a small model's activations then stay in the cache.
CPU_TOKENS, GPU_TOKENS = 1024, 16_384
# What the backward pass needs kept in float32, for each token, layer and unit of the width.
ACTIVATION_BYTES = 100


def has_bfloat16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    is_cpu = not torch.backends.mps.is_available()
    return is_cpu and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def prepare(network: Any) -> None:
    torch.set_num_threads(min(torch.get_num_threads(), machine().cores))
    # Dropout stays off in training too: its masks are slow on a CPU, and no row is seen twice.
    network.float().eval()
    if network.device.type == "cpu" and network.transformers_model is not None and has_bfloat16():
        # On a CPU, fused attention is the faster one in float32, and the slower one in bfloat16.
        network.transformers_model.set_attn_implementation("eager")


def forward(network: Any, features: dict[str, Any], output: str, task: str | None) -> torch.Tensor:
    """The network's `output` for each of the tokenised texts, in float32.

    A pass that is to be trained on keeps its activations while they fit in memory. The rest are
    computed again on the way back, which gives the same gradient for a batch of any size.
    """

    def run(part: dict[str, Any]) -> torch.Tensor:
        # Only the network: similarities in bfloat16 would tie.
        with torch.autocast(network.device.type, torch.bfloat16, enabled=has_bfloat16()):
            return network(dict(part), task=task)[output].float()

    features = batch_to_device(features, network.device)
    if "attention_mask" not in features:  # a static model, which pads nothing
        return run(features)
    room = _tokens_that_fit(network)
    places, outputs = [], []
    for rows, part in _parts(features, CPU_TOKENS if network.device.type == "cpu" else GPU_TOKENS):
        room -= part["attention_mask"].numel()
        is_kept = room > 0 or not torch.is_grad_enabled()
        outputs.append(run(part) if is_kept else checkpoint(run, part, use_reentrant=False))
        places.append(rows)
    return torch.cat(outputs)[torch.cat(places).argsort()]


def _parts(features: dict[str, Any], tokens: int) -> Iterator[tuple[torch.Tensor, dict[str, Any]]]:
    """A few texts of like length at a time, since a third of a batch is padding."""
    mask = features["attention_mask"]
    lengths, order = mask.sum(dim=1).sort(descending=True, stable=True)
    start = 0
    while start < len(order):
        rows = order[start : start + max(1, tokens // max(1, int(lengths[start])))]
        used = mask[rows].any(dim=0)
        part = {
            name: value[rows][:, used] if getattr(value, "shape", ()) == mask.shape else value
            for name, value in features.items()
        }
        yield rows, part
        start += len(rows)


def _tokens_that_fit(network: Any) -> float:
    config = getattr(network.transformers_model, "config", None)
    size = getattr(config, "num_hidden_layers", 1) * getattr(config, "hidden_size", 1)
    is_cuda = network.device.type == "cuda"
    memory = torch.cuda.mem_get_info(network.device)[1] if is_cuda else machine().memory
    return float(memory / 3 / (size * ACTIVATION_BYTES))
