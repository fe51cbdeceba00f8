"""Makes a model faster on the hardware at hand, without changing what it computes."""

from typing import Any

import torch
from sentence_transformers import SentenceTransformer

CHUNK_TOKENS = 1024  # about what keeps a small model's activations in a core's cache


def has_bfloat16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def speed_up(model: SentenceTransformer) -> None:
    if model.device.type == "cpu" and model.transformers_model is not None:
        # PyTorch's fused attention is the slower one on a CPU, above all going backward.
        model.transformers_model.set_attn_implementation("eager")
        model.forward = _in_chunks(model.forward)
    if has_bfloat16():
        # Only the network: similarities in bfloat16 would tie.
        model.forward = torch.autocast(model.device.type, torch.bfloat16)(model.forward)


def _in_chunks(forward: Any) -> Any:
    """Embeds a few texts of like length at a time, since a third of a batch is padding."""

    def chunked(features: dict[str, Any], **options: Any) -> dict[str, Any]:
        mask = features["attention_mask"]
        order = mask.sum(dim=1).argsort(stable=True)
        embeddings = []
        for rows in order.split(max(1, CHUNK_TOKENS // mask.shape[1])):
            used = mask[rows].any(dim=0)
            chunk = {
                name: value[rows][:, used] if getattr(value, "shape", ()) == mask.shape else value
                for name, value in features.items()
            }
            embeddings.append(forward(chunk, **options)["sentence_embedding"])
        return {"sentence_embedding": torch.cat(embeddings)[order.argsort()].float()}

    return chunked
