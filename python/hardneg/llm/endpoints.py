"""Which model plays each role, where it is served, and what it costs."""

import os
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    HttpUrl,
    NonNegativeFloat,
    PositiveInt,
    ValidationError,
    field_validator,
)

from hardneg.errors import UserError
from hardneg.settings import Settings

CONFIRMERS = ("confirmer_1", "confirmer_2", "confirmer_3")
ROLES = ("rephraser", "pass_1", "pass_2", "pass_3", *CONFIRMERS)

_OPENAI_URL = "https://api.openai.com/v1"
_OPENAI_KEY_VARIABLE = "OPENAI_API_KEY"


class Endpoint(BaseModel):
    """One role's settings: the `llm_*` vars, under that role's entry in `llm_roles`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    model: Annotated[str, Field(min_length=1)]
    base_url: HttpUrl | None
    key_variable: Annotated[str, Field(pattern=r"^[A-Za-z_]\w*$")] | None
    temperature: NonNegativeFloat | None
    token_cap: PositiveInt | None
    concurrency: PositiveInt
    attempts: PositiveInt
    timeout: Annotated[float, Field(gt=0)]
    input_price: NonNegativeFloat | None
    output_price: NonNegativeFloat | None

    @field_validator("base_url")
    @classmethod
    def _holds_no_secret(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password or url.query):
            raise ValueError("vars are logged, so it may hold no password or query string")
        return url

    @property
    def url(self) -> str:
        return str(self.base_url or os.environ.get("OPENAI_BASE_URL") or _OPENAI_URL)

    def read_key(self) -> str | None:
        """OpenAI's key goes to no other `base_url` unless `key_variable` names it."""
        variable = self.key_variable or (None if self.base_url else _OPENAI_KEY_VARIABLE)
        if variable is None:
            return None
        key = os.environ.get(variable, "").strip()
        if not key:
            # Not by name: a user who mistook the var may have put the key itself there.
            name = "that llm_key_variable names" if self.key_variable else variable
            raise UserError(f"The environment variable {name} holds no key for {self.model}.")
        return key


def is_local(settings: Settings) -> bool:
    return bool(settings["llm"] == "local")


def read_endpoints(settings: Settings) -> dict[str, Endpoint]:
    """The endpoint of every role."""
    overrides = settings["llm_roles"]
    for role, override in overrides.items():
        if role not in ROLES:
            raise UserError(f"llm_roles has no role {role}. The roles are {', '.join(ROLES)}.")
        if not isinstance(override, dict):
            raise UserError(f"llm_roles.{role} must be a mapping, such as {{model: NAME}}.")
    shared = {name: settings[f"llm_{name}"] for name in Endpoint.model_fields}
    return {role: _read_endpoint(role, shared, overrides.get(role, {})) for role in ROLES}


def _read_endpoint(role: str, shared: dict[str, Any], override: dict[str, Any]) -> Endpoint:
    values = dict(shared)
    if override.get("base_url", shared["base_url"]) != shared["base_url"]:
        values["key_variable"] = None  # another provider must not get the shared key
    if override.get("model", shared["model"]) != shared["model"]:
        values["input_price"] = values["output_price"] = None
    values |= override
    if values["model"] is None:
        raise UserError(f"No model is named for {role}: set llm_model, or llm_roles.{role}.model.")
    try:
        return Endpoint.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        name = fault["loc"][0]
        var = f"llm_roles.{role}.{name}" if name in override else f"llm_{name}"
        raise UserError(f"The var {var} is wrong. {fault['msg']}.") from None
