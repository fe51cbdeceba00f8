"""The roles of a build's back end, for the exported card."""

from typing import NamedTuple

import pyarrow as pa

from hardneg.items import local_judge, local_questions
from hardneg.items.prompts import prompt_version
from hardneg.items.records import to_table
from hardneg.llm.endpoints import is_local, read_endpoints
from hardneg.settings import Settings, default_vars


class Role(NamedTuple):
    position: int
    role: str
    back_end: str
    model: str
    prompt_version: str | None = None
    relevant_caught: int | None = None
    relevant_total: int | None = None
    negatives_kept: int | None = None
    negatives_total: int | None = None


def describe_roles(settings: Settings) -> pa.Table:
    if is_local(settings):
        judge = Role(2, local_judge.ROLE, "local", local_judge.MODEL)
        if settings["items_local_similarity"] == default_vars()["items_local_similarity"]:
            judge = Role(*judge[:5], *local_judge.MEASURED_RECALL, *local_judge.MEASURED_KEPT)
        return to_table(Role, [Role(1, "rephraser", "local", local_questions.MODEL), judge])
    roles = [
        Role(position, role, "openai", endpoint.name, prompt_version(role))
        for position, (role, endpoint) in enumerate(read_endpoints(settings).items(), 1)
    ]
    return to_table(Role, roles)
