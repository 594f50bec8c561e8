# Judges each pull request to a skill library, and marks the lines that the gate objects to.
#
# Save it as .github/workflows/check-skills.yml. Set the repository variable SKILLGIT_PACKAGE to what
# pip should install, such as the address of a skillgit wheel. Then require the check "gate".
name: Check skills

# With pull_request, a change could rewrite this file and so pass itself. With pull_request_target,
# this file comes from the default branch. That is safe because the change is only read, as git
# objects: never add a step here that checks it out or runs it.
on: pull_request_target

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - name: Install skillgit
        env:
          PACKAGE: ${{ vars.SKILLGIT_PACKAGE }}
        run: pip install "${PACKAGE:?set the repository variable SKILLGIT_PACKAGE}"
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Scan the change by the base branch's rules
        env:
          BASE: ${{ github.event.pull_request.base.ref }}
          NUMBER: ${{ github.event.pull_request.number }}
          TIP: ${{ github.event.pull_request.head.sha }}
        run: |
          git -c fetch.fsckObjects=true fetch --quiet origin "refs/pull/$NUMBER/head"
          skillgit scan --range "origin/$BASE..$TIP" --format github
