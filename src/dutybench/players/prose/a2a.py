"""An agent behind the Agent2Agent protocol."""

import asyncio
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
from a2a.client import Client, ClientConfig, create_client
from a2a.helpers import get_artifact_text, get_message_text
from a2a.types import GetTaskRequest, Message, Part, Role, SendMessageRequest, Task, TaskState
from a2a.utils.errors import A2AError

from dutybench.core.errors import EpisodeFailed, Forfeit, RunStopped
from dutybench.core.events import AGENT
from dutybench.models.loopback import is_loopback
from dutybench.models.secrets import without_credentials
from dutybench.players.http import BUSY, bearer_token, token_variable
from dutybench.players.own_tools.access import calendar_access
from dutybench.players.python import too_slow

_NOT_FOR_US = (401, 403, 404, 405, 501)
_UNDER_WAY = (TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING)
_ANSWERED = (TaskState.TASK_STATE_COMPLETED, TaskState.TASK_STATE_INPUT_REQUIRED)


class A2aServer:
    """One client for all of a run's episodes. The agent's card is fetched by the first."""

    def __init__(self, url: str) -> None:
        self._url, self.name = url, f"The A2A agent at {without_credentials(url)}"
        headers = {"Authorization": f"Bearer {token}"} if (token := bearer_token(AGENT)) else {}
        # A proxy cannot reach our loopback. The card may name another host, which may need one.
        direct = {f"all://{urlsplit(without_credentials(url)).netloc}": None} if is_loopback(url) else {}
        self._http = httpx.AsyncClient(headers=headers, timeout=None, mounts=direct)
        self._client: Client | None = None
        self._lock = asyncio.Lock()

    async def client(self, timeout: float) -> Client:
        async with self._lock:
            if self._client is None:
                config = ClientConfig(streaming=False, httpx_client=self._http)
                try:
                    self._client = await create_client(self._url, config, resolver_http_kwargs={"timeout": timeout})
                except (A2AError, ValueError) as error:
                    raise RunStopped(
                        f"{self.name} gave no usable agent card. Start it, and give the URL under which it serves "
                        f"/.well-known/agent-card.json. The cause: {str(error)[:200]}"
                    ) from None
            return self._client

    async def close(self) -> None:
        await self._http.aclose()


class A2aSpeaker:
    """One context. The server keeps the conversation, so each message holds only what is new."""

    def __init__(self, server: A2aServer, timeout: float) -> None:
        self._server, self._timeout = server, timeout
        self._context = self._open_task = ""
        self._seen: dict[str, str] = {}

    async def say(self, brief: str, news: str) -> str:
        client, text = await self._server.client(self._timeout), news if self._context else f"{brief}\n\n{news}"
        self._context = self._context or uuid4().hex
        message = Message(
            message_id=uuid4().hex, role=Role.ROLE_USER, parts=[Part(text=text)],
            context_id=self._context, task_id=self._open_task,
        )  # fmt: skip
        if access := calendar_access.get():
            message.metadata.update({"calendar": access._asdict()})
        try:
            async with asyncio.timeout(self._timeout):
                answers = [answer async for answer in client.send_message(SendMessageRequest(message=message))]
                if answers[-1].HasField("message"):
                    self._context = answers[-1].message.context_id or self._context
                    return str(get_message_text(answers[-1].message))
                task = answers[-1].task
                while task.status.state in _UNDER_WAY:
                    await asyncio.sleep(0.2)
                    task = await client.get_task(GetTaskRequest(id=task.id))
        except TimeoutError:
            raise too_slow(self._timeout) from None
        except A2AError as error:
            raise self._owned(error) from None
        return self._reply_in(task)

    def _reply_in(self, task: Task) -> str:
        state, status = task.status.state, str(get_message_text(task.status.message))
        if state not in _ANSWERED:
            raise Forfeit(f"The agent's task ended as {TaskState.Name(state)}. {status}".strip()[:500])
        waits = state == TaskState.TASK_STATE_INPUT_REQUIRED
        texts = {artifact.artifact_id: str(get_artifact_text(artifact)) for artifact in task.artifacts}
        new = "\n".join(text for name, text in texts.items() if self._seen.get(name) != text)
        self._context = task.context_id or self._context
        self._open_task, self._seen = (task.id, texts) if waits else ("", {})
        return new or status

    def _owned(self, error: A2AError) -> Exception:
        """An outage is no result of the agent's, and its own error is."""
        cause, reason = error.__cause__, f"{self._server.name} failed: {str(error)[:300]}"
        status = cause.response.status_code if isinstance(cause, httpx.HTTPStatusError) else None
        if status in _NOT_FOR_US:
            return RunStopped(f"{reason} Check its card's URL, and {token_variable(AGENT)}.")
        if status in BUSY or isinstance(cause, httpx.RequestError):
            return EpisodeFailed("server", reason)
        return Forfeit(reason)

    async def leave(self, ending: str | None) -> None:
        pass
