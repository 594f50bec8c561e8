"""The skill format and its edits, as pure functions of bytes."""
