- id: skillgit
  name: skillgit scan
  description: Scan each skill that has a changed file, wherever it lies in the repository.
  language: python
  entry: skillgit scan --whole-skills --
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]

- id: skillgit-staged
  name: skillgit gate
  description: For a clone of a skillgit library. Judge what is staged, with the library's rules and waivers.
  language: python
  entry: skillgit scan --staged
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit]
