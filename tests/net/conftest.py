import pytest

from harness.http import Conversation


@pytest.fixture
def call(cleanup):
    """`await call(node)` opens a connection for plain HTTP."""
    return lambda node, **options: cleanup.enter_async_context(Conversation(node.port, **options))
