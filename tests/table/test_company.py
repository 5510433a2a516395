import pytest

from fellowship.table.company import HOST, MOST_MEMBERS, MOST_TOKENS, Company
from tests.table.tables import refused


@pytest.fixture
def company():
    return Company.gather(players=2, online=True, host_name="Host")


def test_old_tokens_make_way_but_not_one_whose_invitation_is_out(company):
    host = company.member(HOST)
    inviting, idle = host.new_token(), host.new_token()
    invitation = company.invitation(inviting)
    for _ in range(MOST_TOKENS):
        host.new_token()
    assert company.invites(invitation)
    assert company.bearer_of(inviting) is host
    with refused("wrong_token"):
        company.bearer_of(idle)


def test_a_table_holds_only_so_many(company):
    for _ in range(MOST_MEMBERS - 1):
        company.admit("Guest")
    with refused("too_many_members"):
        company.admit("Guest")
