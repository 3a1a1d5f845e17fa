"""`--no-programs`, for `make quick`: a test is skipped at the moment when it would start a program.

That is Redis, a browser, Node or `double-solitaire` itself, for example. No test needs a mark, so none can lack one.
The solver's workers do start, since they are a part of any node.
"""

from subprocess import Popen

import pytest

from solitaire_server.advice import worker


def pytest_addoption(parser):
    parser.addoption("--no-programs", action="store_true", help="skip the tests that start a program, such as Redis")


@pytest.fixture(scope="session", autouse=True)
def no_programs(pytestconfig):
    start = Popen.__init__

    def start_only_workers(process, args, *others, **options):
        if args[-1] != worker.__name__:
            pytest.skip("It starts a program.")
        start(process, args, *others, **options)

    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("no_programs"):
            patch.setattr(Popen, "__init__", start_only_workers)
        yield
