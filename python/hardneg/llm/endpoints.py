"""Which model plays each role, where it is served, and what it costs."""

import base64
import os
import re
from typing import Annotated, Any
from urllib.parse import unquote, urlsplit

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
from hardneg.model_names import public_name
from hardneg.settings import Settings

CONFIRMERS = ("confirmer_1", "confirmer_2", "confirmer_3")
ROLES = ("rephraser", "pass_1", "pass_2", "pass_3", *CONFIRMERS)

_OPENAI_URL = "https://api.openai.com/v1"
_OPENAI_KEY_VARIABLE = "OPENAI_API_KEY"
_NO_MODEL = "(none)"
# A password, a query string or a key in the path.
_SECRET_IN_URL = re.compile(r"[@?#]|/sk-")
# Keys such as gsk_x7Kq... would pass for the name of a variable, but for their long random run.
_KEY = re.compile(r"(?=[A-Za-z\d]*[a-z])(?=[A-Za-z]*\d)[A-Za-z\d]{20}")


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

    @field_validator("base_url", mode="before")
    @classmethod
    def _holds_no_secret(cls, url: Any) -> Any:
        if _SECRET_IN_URL.search(str(url)):
            raise ValueError(
                "vars are stored, so it may hold no password, key or query string. "
                "Put such an address in OPENAI_BASE_URL"
            )
        return url

    @field_validator("key_variable")
    @classmethod
    def _is_no_key(cls, name: str | None) -> str | None:
        if name and _KEY.search(name):
            raise ValueError("it takes the name of an environment variable, and not the key")
        return name

    def __str__(self) -> str:
        """For messages, which are stored. Any part of an address but its host may be a secret."""
        url = urlsplit(self.url)
        return f"{self.name} at {url.scheme}://{url.netloc.rpartition('@')[2]}"

    @property
    def name(self) -> str:
        return public_name(self.model)

    @property
    def url(self) -> str:
        try:
            return str(self.base_url or HttpUrl(os.environ.get("OPENAI_BASE_URL") or _OPENAI_URL))
        except ValidationError:
            raise UserError("The environment variable OPENAI_BASE_URL is not a URL.") from None

    def redact(self, text: str) -> str:
        """A server's message, less whatever it repeats of the address or of the model's path."""
        text = text.replace(self.model, self.name)
        url = urlsplit(self.url)
        login = [url.username or "", url.password or ""]
        secrets = [*login, *(pair.partition("=")[2] for pair in url.query.split("&"))]
        secrets += [part for part in url.path.split("/") if len(part) >= 8]  # longer than "openai"
        if any(login):
            secrets.append(base64.b64encode(unquote(":".join(login)).encode()).decode())
        for secret in sorted({*secrets, *map(unquote, secrets)} - {""}, key=len, reverse=True):
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "[secret]", text)
        return text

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
    endpoints = check_endpoints(settings)
    for role, endpoint in endpoints.items():
        if endpoint.model == _NO_MODEL:
            raise UserError(
                f"No model is named for {role}: set llm_model, or llm_roles.{role}.model."
            )
    return endpoints


def check_endpoints(settings: Settings) -> dict[str, Endpoint]:
    """Refuses a wrong var without repeating its value, since that may be a secret."""
    overrides = settings["llm_roles"]
    if not isinstance(overrides, dict):
        raise UserError("The var llm_roles must be a mapping, such as {pass_1: {model: NAME}}.")
    for role, override in overrides.items():
        if role not in ROLES:
            raise UserError(f"llm_roles has no role {role}. The roles are {', '.join(ROLES)}.")
        if not isinstance(override, dict):
            raise UserError(f"llm_roles.{role} must be a mapping, such as {{model: NAME}}.")
    shared = {name: settings[f"llm_{name}"] for name in Endpoint.model_fields}
    _read_endpoint("", shared, {})  # a var is stored even if every role overrides it
    return {role: _read_endpoint(role, shared, overrides.get(role, {})) for role in ROLES}


def _read_endpoint(role: str, shared: dict[str, Any], override: dict[str, Any]) -> Endpoint:
    values = dict(shared)
    if override.get("base_url", shared["base_url"]) != shared["base_url"]:
        values["key_variable"] = None  # another provider must not get the shared key
    if override.get("model", shared["model"]) != shared["model"]:
        values["input_price"] = values["output_price"] = None
    values |= override
    if values["model"] is None:
        values["model"] = _NO_MODEL
    try:
        return Endpoint.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        name, cause = fault["loc"][0], fault["msg"].removeprefix("Value error, ")
        var = f"llm_roles.{role}.{name}" if name in override else f"llm_{name}"
        raise UserError(f"The var {var} is wrong: {cause}.") from None
