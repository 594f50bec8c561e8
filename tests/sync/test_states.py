"""Reading a proposal's state where its name or its commits have a past."""

import pytest

from skillgit.library.ancestry import Ancestry
from tests.helpers import git, skill_text
from tests.sync.machines import commit, port, states


def reuse_the_name(library):
    git(library.path, "switch", "--create", "proposal/fix")
    commit(library.path, {"skills/deploy/one.md": "One.\n"}, "The first fix")
    git(library.path, "switch", "main")
    library.approve("fix")
    git(library.path, "switch", "--create", "proposal/fix")


def go_on_after_approval(library):
    reuse_the_name(library)
    git(library.path, "reset", "--hard", "main^2")


def pick_only_the_first_commit(library):
    git(library.path, "switch", "--create", "proposal/fix")
    first = commit(library.path, {"skills/deploy/one.md": "One.\n"}, "The first fix\n\nSkill-Proposal: fix")
    git(library.path, "switch", "main")
    git(library.path, "cherry-pick", first, env={"GIT_COMMITTER_DATE": "2020-01-01T00:00:00"})
    git(library.path, "switch", "proposal/fix")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("past", "plain_git"),
    [
        (reuse_the_name, True),
        (reuse_the_name, False),
        (go_on_after_approval, False),
        (pick_only_the_first_commit, True),
    ],
)
def test_later_work_under_an_applied_name_can_be_rejected_and_reopened(library, past, plain_git):
    past(library)
    tip = commit(library.path, {"skills/deploy/two.md": "Two.\n"}, "The second fix")
    git(library.path, "switch", "main")
    git(library.path, "branch", "-D", "proposal/fix") if plain_git else library.reject("fix")
    for _ in range(2):
        assert (library.inspect("fix").state, library.inspect("fix").commit) == ("rejected", tip)
        library.publish()
    assert library.reopen("fix").commit == tip


def test_approval_beats_the_rejection_of_a_revision_that_never_left(laptop, server):
    proposal = port(laptop, 9090)
    laptop.sync(), server.sync()
    laptop.approve(proposal.id)
    server.reject(port(server, 9091, was=9090, onto=proposal.id).id)
    for library in (server, laptop, server):
        library.sync()
    assert states(laptop) == states(server) and server.inspect(proposal.id).state == "applied"


def test_merge_bases_are_gits_as_the_trunk_grows_and_is_rewound(library):
    tips, heads = [], []
    for number in range(3):
        tips.append(library.propose_create(f"s{number}", skill_text(f"s{number}")).commit)
        tips.append(library.propose_write("deploy", f"{number}.md", "A note.\n", approve=True).commit)
        tips.append(library.rebase("s0").commit)
        heads.append(library.store.head)
    tips.append(git(library.path, "commit-tree", "-m", "Unrelated", "HEAD^{tree}"))
    for head in (*heads, heads[0]):
        ancestry = Ancestry(library.store, head)
        assert [ancestry.base(tip) for tip in tips * 2] == [
            library.store.repo.merge_base(head, tip) or "" for tip in tips * 2
        ]
