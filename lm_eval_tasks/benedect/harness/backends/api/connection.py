"""Sending one payload until the server has answered it, or has failed for good."""

import copy
import random
import re
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
from lm_eval.models.api_models import JsonChatStr, TemplateAPI
from requests.adapters import HTTPAdapter
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness import credentials

Payload = dict[str, Any]
_Result = TypeVar("_Result")

BUDGET_FIELDS = ("max_tokens", "max_completion_tokens")
# lm-eval's defaults, which suit neither a flaky server nor minutes of thinking.
_STOCK_TRIES, _STOCK_TIMEOUT = 3, 300
_TRIES = 10
FIRST_PAUSE = 0.25
_LONGEST_PAUSE, _LONGEST_PAUSE_IF_LIMITED, _LONGEST_RETRY_AFTER = 8, 60, 3600
_TRANSIENT = (408, 409, 425, 429)
_SHOWN_CHARACTERS = 400
_CURES = {
    401: "Set its key in OPENAI_API_KEY or ANTHROPIC_API_KEY. lm-eval does not send api_key=.",
    403: "Check that the key may use this model.",
    404: "Check base_url and model in --model_args.",
    429: "Lower num_concurrent in --model_args, or check the account's quota.",
}


class FailedRequestError(Exception):
    """What came back is no answer of the model's."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status

    @property
    def is_rejection(self) -> bool:
        """Whether the same request would fail again."""
        return (
            self.status is not None and 400 <= self.status < 500 and self.status not in _TRANSIENT
        )


class RejectedError(BenedectError):
    """The server will not take this payload. It may take another."""

    def __init__(self, message: str, failure: FailedRequestError) -> None:
        super().__init__(message)
        self.status = failure.status
        # Some servers go on to quote the request, whose words would pass for theirs.
        self.reason = re.split(r"""\binput\\?["']:""", str(failure), maxsplit=1)[0]


def budget_in(payload: Payload) -> int:
    return max(payload.get(name, 0) for name in BUDGET_FIELDS)


class Connection:
    """Shared by all threads, so that one Retry-After holds them all back."""

    def __init__(self, lm: Any) -> None:
        self._lm = lm
        self._tries = _TRIES if lm.max_retries == _STOCK_TRIES else max(lm.max_retries, 1)
        self._session = requests.Session()
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, HTTPAdapter(pool_maxsize=1024))
        self._not_before = 0.0
        self._answered = 0
        self._given_up = threading.Event()

    def give_up(self) -> None:
        self._given_up.set()

    def send(self, payload: Payload, read: Callable[[Any, Payload], _Result]) -> _Result:
        """`read` takes the reply's body and the payload, and raises if it finds a failure."""
        tries, pause, answered = 0, 0.0, self._answered
        while True:
            self._wait(pause)
            try:
                result = read(self._post(payload), payload)
                self._answered += 1
                return result
            except FailedRequestError as error:
                failure = error
            # A rate limit under which other requests get through is no outage.
            is_queue = failure.status == 429 and self._answered > answered
            tries, answered = tries if is_queue and tries else tries + 1, self._answered
            # Outside the handler, so that no traceback shows the request and its key.
            if failure.is_rejection:
                raise RejectedError(self._explain("rejected a request", failure), failure)
            if tries >= self._tries:
                raise BenedectError(self._explain(f"failed {tries} times on one request", failure))
            longest = _LONGEST_PAUSE_IF_LIMITED if failure.status == 429 else _LONGEST_PAUSE
            pause = min(FIRST_PAUSE * 2 ** min(tries - 1, 16), longest)
            pause *= random.SystemRandom().uniform(0.75, 1.25)

    def listing(self) -> Mapping[str, Any]:
        """What an OpenAI-style server's list of models says of ours, if anything."""
        address = urlsplit(self._lm.base_url or "")
        if address.hostname == "api.openai.com":
            return {}
        root = address.path.rstrip("/").removesuffix("/completions").removesuffix("/chat")
        url = address._replace(path=f"{root}/models").geturl()
        try:
            models = self._get(url).json()["data"]
            # llama.cpp answers with its one model, whatever name is asked for.
            (ours,) = [entry for entry in models if entry["id"] == self._lm.model] or models
            return dict(ours)
        except (OSError, ValueError, LookupError, TypeError):
            return {}

    def _get(self, url: str) -> requests.Response:
        """It waits for a server that is starting, whose model would else pass for another."""
        retry = Retry(
            self._tries - 1,
            read=1,
            other=0,
            status_forcelist=(429, 502, 503, 504),
            backoff_factor=FIRST_PAUSE,
            backoff_max=_LONGEST_PAUSE,
            respect_retry_after_header=False,
        )
        with requests.Session() as session:
            session.mount(f"{urlsplit(url).scheme}://", HTTPAdapter(max_retries=retry))
            return session.get(url, timeout=30, **self._access())

    def _access(self) -> dict[str, Any]:
        lm = self._lm
        return {"headers": lm.header, "verify": lm.verify_certificate and (lm.ca_cert_path or True)}

    def _post(self, payload: Payload) -> Any:
        """One try."""
        if type(self._lm).model_call is not TemplateAPI.model_call:
            return self._post_through_lm(payload)
        try:
            response = self._session.post(
                self._lm.base_url, json=payload, timeout=self._timeout(payload), **self._access()
            )
        except requests.exceptions.InvalidHeader:  # whose message would show it
            raise BenedectError(
                "The key, or another header, has a line break or a space at its edge, as after "
                "reading a file with Windows line endings. Set it again without that."
            ) from None
        except requests.RequestException as error:
            raise FailedRequestError(f"{type(error).__name__}: {error}") from None
        self._note_retry_after(response.headers)
        if not response.ok:
            raise FailedRequestError(response.text, response.status_code)
        try:
            return response.json()
        except ValueError:
            raise FailedRequestError(f"its reply is not JSON: {response.text}") from None

    def _post_through_lm(self, payload: Payload) -> Any:
        """For one with a transport of its own, such as LiteLLM's."""
        sender = copy.copy(self._lm)
        sender._create_payload = lambda *_, **__: payload
        sender._batch_size, sender.eos_string = 1, None
        try:
            return sender.model_call([JsonChatStr("[]")], gen_kwargs={})
        except Exception as error:
            response = getattr(error, "response", None)
            self._note_retry_after(getattr(response, "headers", {}))
            status = getattr(error, "status_code", getattr(response, "status_code", None))
            raise FailedRequestError(str(error), status) from None

    def _timeout(self, payload: Payload) -> float:
        if self._lm.timeout != _STOCK_TIMEOUT:
            return self._lm.timeout
        return _STOCK_TIMEOUT + budget_in(payload)

    def _note_retry_after(self, headers: Mapping[str, str]) -> None:
        try:
            seconds = float(asked := headers.get("retry-after", "0"))
        except ValueError:
            try:
                seconds = Retry().parse_retry_after(asked)
            except InvalidHeader:
                return
        if seconds > _LONGEST_RETRY_AFTER:
            raise BenedectError(
                f"The server asks for a pause of {seconds / 3600:.1f} hours. Run the same command "
                "after it to go on."
            )
        self._not_before = max(self._not_before, time.monotonic() + seconds)

    def _wait(self, pause: float) -> None:
        own = time.monotonic() + pause
        while not self._given_up.wait(max(own, self._not_before) - time.monotonic()):
            if time.monotonic() >= max(own, self._not_before):
                return
        raise BenedectError("The run has stopped.")

    def _explain(self, what: str, failure: FailedRequestError) -> str:
        said = " ".join(credentials.hidden_in(str(failure)).split())[:_SHOWN_CHARACTERS]
        status = f"HTTP {failure.status}: " if failure.status else ""
        cure = _CURES.get(failure.status or 0) or (
            "Mend what it names, in --model_args or --gen_kwargs."
            if failure.is_rejection
            else "Check the server, and run the same command to go on."
        )
        return f"The server {what}, so nothing is scored ({status}{said}). {cure}"
