"""Short chaos runs. docs/reliability.md gives the long ones."""

import pytest

from tests.chaos.evening import hold
from tests.chaos.plan import Check, Plan
from tests.support.postgres import NoPostgres, find_programs

SHORT = {"most_people": 2, "longest": 900}


@pytest.fixture
def postgres_programs():
    try:
        find_programs()
    except NoPostgres as missing:
        pytest.skip(str(missing))


async def passed(plan):
    report = await hold(plan)
    assert not report.findings, f"{plan}\n{report}"
    assert (report.figures["games"], report.figures["kills"]) == (plan.games, plan.kills)
    assert report.figures["moves acknowledged"] > plan.games
    assert report.figures["calls struck by a fault"] > plan.games
    return report.figures


async def test_tablee_run_keeps_its_promises_under_faults_and_kills():
    await passed(Plan(games=12, kills=2, ges_share=0.34, **SHORT))


async def test_games_end_or_pause_when_players_fall_silent_under_flood_limits():
    figures = await passed(Plan(games=7, kills=1, ges_share=0.6, speed=20, **SHORT))
    assert figures["games of ges paused, all their people gone"] == 1


@pytest.mark.parametrize("webhook", [False, True], ids=["polling", "webhook"])
async def test_three_workers_outlive_kills_and_a_database_restart(postgres_programs, webhook):
    how = {"postgres": True, "database_restarts": 1, "webhook": webhook}
    await passed(Plan(games=4, kills=2, ges_share=0.25, **how, **SHORT))


async def test_each_check_finds_the_bug_that_was_planted_for_it():
    report = await hold(Plan(games=2, kills=0, fault_rate=0, patience=5, planted=True, **SHORT))
    assert {finding.check for finding in report.findings} == set(Check)
