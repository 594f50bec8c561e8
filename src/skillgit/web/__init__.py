"""The local page that `skillgit ui` serves."""
