"""Muon for a network's inner matrices and AdamW for the rest, which learn more from few steps."""

from collections.abc import Iterable
from typing import Any

import torch

from hardneg.evaluation.speed import has_bfloat16

MOMENTUM = 0.85
ADAM_SHARE = 0.3  # of the rate, beside Muon
# Five rounds of this odd polynomial bring each singular value near 1 (Jordan et al., 2024).
LINEAR, CUBIC, QUINTIC, ROUNDS = 3.4445, -4.775, 2.0315, 5
ADAM_STEP = 0.2  # the typical size of AdamW's step, to which Muon's is scaled (Liu et al., 2025)


def optimizers(network: torch.nn.Module, rate: float) -> list[torch.optim.Optimizer]:
    linear = (layer.weight for layer in network.modules() if isinstance(layer, torch.nn.Linear))
    matrices = dict.fromkeys(weight for weight in linear if min(weight.shape) > 1)
    others = [weight for weight in network.parameters() if weight not in matrices]
    if not matrices:  # a table of word vectors
        return [torch.optim.AdamW(others, rate, weight_decay=0.0, fused=True)]
    adam = torch.optim.AdamW(others, ADAM_SHARE * rate, weight_decay=0.0, fused=True)
    return [adam, Muon(matrices, rate)]


class Muon(torch.optim.Optimizer):
    """PyTorch's own always works in bfloat16, which takes a CPU without it 30 seconds a step."""

    def __init__(self, matrices: Iterable[torch.Tensor], rate: float) -> None:
        super().__init__(list(matrices), {"lr": rate})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        [group] = self.param_groups
        for matrix in group["params"]:
            if matrix.grad is not None:
                average = self.state[matrix].setdefault("average", torch.zeros_like(matrix))
                average.lerp_(matrix.grad, 1 - MOMENTUM)
                size = group["lr"] * ADAM_STEP * max(matrix.shape) ** 0.5
                matrix.sub_(_evened(matrix.grad.lerp(average, MOMENTUM)), alpha=size)


def _evened(step: torch.Tensor) -> torch.Tensor:
    """The same directions, but all of about one length, so that the rare ones are learnt too."""
    if step.shape[0] > step.shape[1]:
        return _evened(step.T).T
    step = (step / (step.norm() + 1e-7)).to(torch.bfloat16 if has_bfloat16() else step.dtype)
    for _ in range(ROUNDS):
        gram = step @ step.T
        step = step.addmm(gram.addmm(gram, gram, beta=CUBIC, alpha=QUINTIC), step, beta=LINEAR)
    return step
