"""One client for any OpenAI-compatible endpoint. The HTTP library loads on the first call."""

from confide.llm.client import ChatClient
from confide.llm.endpoint import Endpoint
from confide.llm.replies import Completion, Message

__all__ = ["ChatClient", "Completion", "Endpoint", "Message"]
