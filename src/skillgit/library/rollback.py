"""Rolling back: always a new commit, through the gate, keeping later edits that do not overlap."""

from itertools import takewhile

from skillgit.errors import BadUsage, Conflict, NotFound
from skillgit.git.merge import merge
from skillgit.git.objects import EMPTY_TREE
from skillgit.library import catalog, direct, history, layout, messages, proposals, trunk
from skillgit.library.ancestry import Ancestry
from skillgit.library.draft import Draft
from skillgit.library.history import Change
from skillgit.library.merging import merge_or_refuse
from skillgit.library.proposals import Proposal
from skillgit.library.store import Store


@trunk.retrying
def rollback(store: Store, what: str, to: str | None = None) -> Change | Proposal:
    with store.writing():
        head = store.head
        draft = Draft(store, store.repo.tree(head))
        steps = history.log(store, what)
        if steps and to is not None:
            title, reverted = _restore(store, draft, what, store.repo.resolve(to))
        elif steps:
            title, reverted = _undo_skill(store, draft, what, steps)
        else:
            title, reverted = _undo_proposal(store, draft, _applied(store, what, to))
        message = "\n".join([title, "", *(f"This reverts commit {commit}." for commit in reverted)])
        if outcome := direct.commit(store, head, draft, message):
            return outcome
        raise Conflict(f"rolling {what} back would change nothing", "skillgit log", code="no-change")


def _applied(store: Store, what: str, to: str | None) -> Proposal:
    try:
        proposal = proposals.find(store, what, prefer=["applied"])
    except NotFound:
        catalog.require(store, store.tree, what)
        raise
    if to is not None:
        raise BadUsage("--to restores a skill, not a proposal", "skillgit rollback SKILL --to REV")
    if proposal.state != "applied" or not proposal.landed:
        hint = f"skillgit reject {proposal.id}" if proposal.state in proposals.OPEN else "skillgit log"
        raise Conflict(f"proposal {proposal.id} is {proposal.state}, so there is nothing to roll back", hint)
    return proposal


def _undo_proposal(store: Store, draft: Draft, proposal: Proposal) -> tuple[str, list[str]]:
    before, after = proposal.landed
    _revert(store, draft, store.repo.tree(before), store.repo.tree(after), proposal.skills, proposal.id)
    landed = takewhile(lambda commit: commit.sha != before, store.repo.first_parents(after))
    reverted = [commit.sha for commit in landed]
    return f'Revert "{messages.subject(proposal.message)}"', reverted


def _undo_skill(store: Store, draft: Draft, name: str, steps: list[Change]) -> tuple[str, list[str]]:
    """Undo the newest change to the skill's files that is neither a rollback nor rolled back."""
    undone: set[str] = set()
    known = {commit[:7] for step in steps for commit in (step.commit, *step.parents[1:])}
    for step in steps:
        if undone & {commit[:7] for commit in (step.commit, *step.parents[1:])}:
            continue
        if reverts := {commit[:7] for commit in step.reverts} & known:
            undone |= reverts
            continue
        before, after = store.repo.tree([*step.parents, None][0]), store.repo.tree(step.commit)
        if store.skill_tree(before, name) != store.skill_tree(after, name):
            _refuse_half_a_rename(store, step, name, before, after)
            _revert(store, draft, _only(store, before, name), _only(store, after, name), [name], name)
            if step.proposal and len(step.skills) > 1:
                store.notify(
                    f"only {name} changes; skillgit rollback {step.proposal} undoes all of that proposal"
                )
            title = messages.subject(step.message).removeprefix(f"Merge proposal {step.proposal}: ")
            return f'Revert "{title}"' + f" in {name}" * (len(step.skills) > 1), [step.commit]
    hint = f"skillgit rollback {name} --to REV restores any version that skillgit log {name} lists"
    raise Conflict(f"every change to {name} has been rolled back already", hint, code="no-change")


def _refuse_half_a_rename(store: Store, step: Change, name: str, before: str, after: str) -> None:
    """Undoing only the new name would leave the skill under neither."""
    others = [other for other in step.skills if other != name]
    if (
        len(others) == 1
        and store.skill_tree(before, name) == store.skill_tree(after, others[0]) == EMPTY_TREE
    ):
        hint = f"skillgit rollback {step.proposal}" if step.proposal else f"git revert {step.commit[:7]}"
        raise Conflict(f"the last change to {name} put it in place of {others[0]}", hint)


def _restore(store: Store, draft: Draft, name: str, commit: str) -> tuple[str, list[str]]:
    then, folder = store.repo.tree(commit), layout.skill_path(name)
    if store.skill_tree(then, name) == EMPTY_TREE:
        raise NotFound(f"{name} did not exist at {commit[:7]}", f"skillgit log {name}")
    if not draft.has(name):
        draft.put({layout.meta_path(name): store.objects.entry(then, layout.meta_path(name))})
    draft.put({folder: store.objects.entry(then, folder)})
    later = history.log(store, name, after=Ancestry(store, store.head).base(commit))
    return f"Revert {name} to {commit[:7]}", [step.commit for step in later]


def _only(store: Store, tree: str, name: str) -> str:
    paths = layout.skill_path(name), layout.meta_path(name)
    return store.objects.edit(EMPTY_TREE, {path: store.objects.entry(tree, path) for path in paths})


def _revert(store: Store, draft: Draft, before: str, after: str, skills: list[str], what: str) -> None:
    """Undo `before` to `after` in the draft. A later pin or change of owner stays, and is no conflict."""
    objects = store.objects
    metas = merge(objects, *(store.folder(tree, layout.META) for tree in (after, draft.tree, before))).tree
    after, before = (objects.edit(tree, {layout.META: None}) for tree in (after, before))
    draft.tree = merge_or_refuse(
        store,
        (after, draft.tree, before),
        f"rolling {what} back conflicts with later edits",
        f"roll those back first, or choose a version: skillgit rollback {[*skills, 'SKILL'][0]} --to REV",
    )
    draft.put(
        {
            layout.meta_path(name): objects.entry(metas, f"{name}.yaml") if draft.has(name) else None
            for name in skills
        }
    )
