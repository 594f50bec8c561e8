"""The skills that agents own, found without the catalog, whose first use reads every skill."""

from skillgit.git.objects import EMPTY_TREE
from skillgit.library import catalog, layout, meta
from skillgit.library.store import Store
from skillgit.library.target import targets


def names(store: Store) -> list[str]:
    """Those on the trunk, sorted."""
    tree = store.tree
    return [name for name in claimed(store) if store.skill_tree(tree, name) != EMPTY_TREE]


def claimed(store: Store) -> list[str]:
    """The names whose meta says so, even if plain git removed the skill. Only changed files are read."""
    cache, folder = store.cache("learned"), store.folder(store.tree, layout.META)
    seen, owned = cache.get("owned") or (EMPTY_TREE, [])
    if seen != folder:
        seen, found = (seen, set(owned)) if seen in store.objects else (EMPTY_TREE, set())
        for file, _, new in store.objects.changed_children(seen, folder):
            if name := layout.skill_of(f"{layout.META}/{file}"):
                data = (new and store.objects.content(folder, file)) or b""
                is_owned = b"agent" in data.lower() and meta.read(data).owner == "agent"
                (found.add if is_owned else found.discard)(name)
        cache.put("owned", [folder, owned := sorted(found)])
    return list(owned)


def published(store: Store, most: int) -> dict[str, str]:
    """The description of each, as the targets have it."""
    cache, wanted = store.cache("learned"), names(store)[:most]
    versions = {copy.name: copy.tree for target in targets(store) for copy in target.copies(wanted).values()}
    known = cache.get("descriptions") or {}
    described = {
        tree: known.get(tree) or catalog.read_skill_file(store, tree).description
        for tree in versions.values()
        if tree in known or tree in store.objects
    }
    if described != known:
        cache.put("descriptions", described)
    return {name: described[tree] for name, tree in versions.items() if tree in described}
