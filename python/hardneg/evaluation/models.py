"""A retriever or a reranker: loading it, with its prompts, and running it on texts."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import sentence_transformers
import torch
import transformers
from numpy.typing import NDArray
from sentence_transformers import CrossEncoder, SentenceTransformer

from hardneg.errors import UserError
from hardneg.evaluation import speed
from hardneg.evaluation.benchmarks import Benchmark
from hardneg.evaluation.outputs import Input, kept_outputs
from hardneg.evaluation.plan import digest
from hardneg.evaluation.scoring import Rankings, Scorer, Scores, rank

# Families that were trained with prompts, and do not say so in their files: query, then document.
PROMPTS = {
    r"e5-\w+-instruct": ("Instruct: Find the passage of a filing that answers.\nQuery: ", ""),
    r"\be5-(small|base|large)": ("query: ", "passage: "),
    r"\bbge-(small|base|large)-en": (
        "Represent this sentence for searching relevant passages: ",
        "",
    ),
}


class Model:
    loader: ClassVar[Any]
    output: ClassVar[str]

    def __init__(self, name: str, kept: Path, max_tokens: int) -> None:
        """`name` is on the Hub, or a folder. Outputs and trained copies are kept under `kept`."""
        self.name, self.kept, self.max_tokens = name, kept, max_tokens
        transformers.logging.disable_progress_bar()  # of reading and writing weights
        torch.manual_seed(0)  # of any layer that the files lack, such as a new reranker's last
        try:
            self.network = self.loader(str(Path(name).expanduser()) if name[:1] == "~" else name)
        except Exception as error:  # each kind of damaged file has an error of its own
            reason = str(error).partition("\n")[0]
            raise UserError(f"The model {name} could not be loaded: {reason}") from None
        self.own_limit = self.network.max_seq_length
        if self.network.transformers_model is not None:
            self.network.max_seq_length = min(max_tokens, self.own_limit or max_tokens)
        self._adapt()
        speed.prepare(self.network)
        self.identity = _identity(self.network)

    def load(self, name: str) -> Self:
        """Another model of the same kind, under the same settings."""
        return type(self)(name, self.kept, self.max_tokens)

    def save(self, folder: Path) -> None:
        if self.network.transformers_model is not None:
            self.network.max_seq_length = self.own_limit
        self.network.save(str(folder), create_model_card=False)

    def forward(self, inputs: Sequence[Input], task: str | None = None) -> torch.Tensor:
        prompt = self.network.prompts.get(task or self.network.default_prompt_name)
        features = self.network.preprocess(list(inputs), prompt=prompt, task=task)
        return speed.forward(self.network, features, self.output, task)

    def outputs(self, inputs: Sequence[Input], task: str | None = None) -> NDArray[np.float32]:
        """As `forward`, for any number of inputs, of which only the new ones are computed."""
        path = self.kept / "outputs" / f"{digest(self.identity, task)}.sqlite"
        with torch.inference_mode():
            return kept_outputs(path, inputs, lambda new: self.forward(new, task).cpu().numpy())

    def rankings(self, benchmark: Benchmark, first: Scorer, depth: int) -> Rankings:
        """A reranker orders the best `depth` documents of `first`. A retriever needs neither."""
        raise NotImplementedError

    def _adapt(self) -> None:
        raise NotImplementedError


class Retriever(Model):
    loader, output = SentenceTransformer, "sentence_embedding"

    def scores(self, benchmark: Benchmark) -> Scores:
        queries = self.outputs([question.text for question in benchmark.questions], "query")
        documents = self.outputs(benchmark.documents, "document")
        return lambda asked, among: np.asarray(
            self.network.similarity(queries[asked], documents[among.start : among.stop])
        )

    def rankings(self, benchmark: Benchmark, first: Scorer, depth: int) -> Rankings:
        return rank(benchmark, self.scores(benchmark))

    @property
    def has_close_embeddings(self) -> bool:
        """e5 and bge were trained at a low temperature, so all their similarities lie near 0.8."""
        return self.network.prompts["query"] in (query for query, _ in PROMPTS.values())

    def _adapt(self) -> None:
        config = getattr(self.network.transformers_model, "config", None)
        if config and _is_classifier(config.name_or_path):
            raise UserError(f"{self.name} is a cross-encoder, for --reranker or `teacher`.")
        prompts = self.network.prompts
        own = prompts.get("document") or prompts.get("passage") or prompts.get("corpus")
        chosen = (prompts.get("query") or "", own or "")
        if not any(chosen):
            known = (PROMPTS[family] for family in PROMPTS if re.search(family, self.name, re.I))
            chosen = next(known, chosen)
        prompts["query"], prompts["document"] = chosen


class Reranker(Model):
    loader, output = CrossEncoder, "scores"

    def rankings(self, benchmark: Benchmark, first: Scorer, depth: int) -> Rankings:
        rankings = rank(benchmark, first(benchmark), depth)
        pairs = [
            (question.text, benchmark.documents[document])
            for question, ranking in zip(benchmark.questions, rankings, strict=True)
            for document in ranking
        ]
        scores = iter(self.outputs(pairs)[:, 0])
        return [sorted(ranking, key=lambda _: -next(scores)) for ranking in rankings]

    @property
    def has_new_head(self) -> bool:
        """An embedding model loads as a reranker too, under a last layer of random weights."""
        model = self.network.transformers_model
        is_classifier = "SequenceClassification" in type(model).__name__
        return is_classifier and not _is_classifier(model.config.name_or_path)

    def _adapt(self) -> None:
        if self.network.num_labels != 1:
            raise UserError(f"{self.name} gives several scores to a pair. A reranker gives one.")


def _is_classifier(name: str) -> bool:
    config, _ = transformers.PreTrainedConfig.get_config_dict(name)
    return any("SequenceClassification" in kind for kind in config.get("architectures") or [])


def _identity(network: Any) -> str:
    """Differs with anything that changes the outputs, but not with the model's name or place."""
    weights = hashlib.sha256()
    for tensor in network.state_dict().values():
        weights.update(tensor.cpu().contiguous().numpy())
    config = network.transformers_model.config.to_dict() if network.transformers_model else {}
    tokenizer: Any = getattr(network, "tokenizer", None)
    tokenizer = getattr(tokenizer, "backend_tokenizer", tokenizer)
    return digest(
        weights.hexdigest(),
        repr(network),
        repr({name: value for name, value in config.items() if name != "_name_or_path"}),
        tokenizer.to_str() if hasattr(tokenizer, "to_str") else repr(tokenizer),
        [network.prompts, network.default_prompt_name, network.max_seq_length],
        [speed.has_bfloat16(), sentence_transformers.__version__, transformers.__version__],
    )
