"""The threat scanner: pure functions of bytes. Import from the modules; this one loads nothing."""
