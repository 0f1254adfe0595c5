"""The compose file's own commands and settings, as plain processes. No container is built or run."""

import re
from contextlib import ExitStack

import pytest
import yaml

from tests.support.api import play_on, sign_up
from tests.support.servers import ROOT, Service, wait_until


def test_the_gateway_through_which_a_proxy_comes_is_trusted():
    described = yaml.safe_load((ROOT / "compose.yaml").read_text())
    [network], web = described["networks"]["default"]["ipam"]["config"], described["services"]["web"]
    assert web["environment"]["DURAKPOST_TRUSTED_PROXIES"].endswith(f":-{network['gateway']}}}")
    assert all(port.startswith("127.0.0.1:") for port in web["ports"])


@pytest.mark.postgres_only
@pytest.mark.slow
def test_the_composed_commands_play_a_match_and_stop_cleanly(postgres, redis_server, tmp_path):
    described = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"].values()
    ours = [service for service in described if "build" in service]
    here = {"DATABASE_URL": postgres.new_database(), "BROKER_URL": redis_server.url}
    assert all(service["environment"].keys() == {*here, "DURAKPOST_TRUSTED_PROXIES"} for service in ours)
    commands = [[word.replace("0.0.0.0", "127.0.0.1") for word in service["command"]] for service in ours]
    assert {command[0] for command in commands} == {"durakpost"}

    with ExitStack() as stack:
        migrate, web, *others = parts = [Service(*command[1:], **here, DURAKPOST_DATA=tmp_path) for command in commands]
        for part in parts:
            stack.callback(part.close)
        assert migrate.run(*migrate.command).returncode == 0
        for part in others:
            part.start()
        web.start()
        wait_until(lambda: web.http.get("/readyz").is_success, "all parts")
        ann = sign_up(url=web.url)
        assert play_on(ann.create("throw-in", "easy"), ann)["status"] == "finished"
        for part in (web, *others):
            assert part.stop() == 0, part.log
            assert not re.search(r'"level":"error"', part.log)
